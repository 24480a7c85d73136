/* Any STM32F405 or F407 board: USART6 on PC6 and PC7. Their crystals differ, so this runs on the
 * 16 MHz internal oscillator. */
#include "../../bare/registers.h"
#include "../../port.h"

#define RCC_CR 0x40023800U
#define RCC_CFGR 0x40023808U
#define RCC_AHB1ENR 0x40023830U
#define RCC_APB2ENR 0x40023844U
#define CR_HSION BIT(0)
#define CFGR_SWS (3U << 2)
#define AHB1ENR_GPIOCEN BIT(2)
#define APB2ENR_USART6EN BIT(5)

#define GPIOC_MODER 0x40020800U
#define GPIOC_PUPDR 0x4002080CU
#define GPIOC_AFRL 0x40020820U
#define MODER_ALTERNATE 2U
#define PUPDR_PULL_UP 1U
#define AF8_USART6 8U

#define USART6_SR 0x40011400U
#define USART6_DR 0x40011404U
#define USART6_BRR 0x40011408U
#define USART6_CR1 0x4001140CU
#define SR_FE BIT(1)
#define SR_NE BIT(2)
#define SR_ORE BIT(3)
#define SR_RXNE BIT(5)
#define SR_TXE BIT(7)
#define CR1_RE BIT(2)
#define CR1_TE BIT(3)
#define CR1_RXNEIE BIT(5)
#define CR1_UE BIT(13)

enum { TX_PIN = 6, RX_PIN = 7, CLOCK_HZ = 16000000, BAUD = 115200 };

/* Sets a pin's field in a register that has `width` bits for each. */
static void set_pin_field(uintptr_t address, uint32_t width, uint32_t pin, uint32_t value)
{
    register_change(address, (BIT(width) - 1) << (pin * width), value << (pin * width));
}

void board_init(void)
{
    /* The USB bootloader may leave the PLL selected. */
    register_change(RCC_CR, 0, CR_HSION);
    register_write(RCC_CFGR, 0);
    while (register_read(RCC_CFGR) & CFGR_SWS) {
    }

    register_change(RCC_AHB1ENR, 0, AHB1ENR_GPIOCEN);
    register_change(RCC_APB2ENR, 0, APB2ENR_USART6EN);
    /* An erratum asks for a delay after enabling a clock, which reading back gives. */
    (void)register_read(RCC_APB2ENR);

    for (uint32_t pin = TX_PIN; pin <= RX_PIN; pin++) {
        set_pin_field(GPIOC_AFRL, 4, pin, AF8_USART6);
        set_pin_field(GPIOC_MODER, 2, pin, MODER_ALTERNATE);
    }
    set_pin_field(GPIOC_PUPDR, 2, RX_PIN, PUPDR_PULL_UP);

    register_write(USART6_BRR, (CLOCK_HZ + BAUD / 2) / BAUD);
    register_write(USART6_CR1, CR1_UE | CR1_TE | CR1_RE | CR1_RXNEIE);
}

void board_send(uint8_t byte)
{
    register_await(USART6_SR, SR_TXE);
    register_write(USART6_DR, byte);
}

void board_interrupt(void)
{
    for (;;) {
        const uint32_t status = register_read(USART6_SR);
        if ((status & (SR_RXNE | SR_ORE)) == 0 || !port_has_room())
            return;
        /* Reading SR and then DR clears the errors. */
        const uint8_t byte = (uint8_t)register_read(USART6_DR);
        if (status & (SR_ORE | SR_FE | SR_NE))
            port_lost();
        if (status & SR_RXNE)
            port_received(byte);
    }
}
