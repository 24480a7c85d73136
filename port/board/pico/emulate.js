// node emulate.js RP2040JS IMAGE.uf2 -serial pty|mon:stdio|file:PATH
// Runs an image in the emulator in the folder RP2040JS, with UART0 where QEMU would put it.
'use strict';
const childProcess = require('child_process');
const fs = require('fs');

const [emulatorFolder, imagePath, , serial] = process.argv.slice(2);
const FLASH_START = 0x10000000;
const STAGE_BYTES = 256;
const STAGE_IN_RAM = 0x20041f00;
const HARD_FAULT = 3;
const INSTRUCTIONS_A_TURN = 100000;

function fail(message) {
    console.error(message);
    process.exit(1);
}

if (!fs.existsSync(emulatorFolder)) fail("rp2040js is missing: run 'make deps'");
const { RP2040 } = require(emulatorFolder);
const chip = new RP2040();
const uart = chip.uart[0];

function loadUf2(file) {
    for (let block = 0; block * 512 < file.length; block++) {
        const bytes = file.subarray(block * 512, (block + 1) * 512);
        const word = (index) => bytes.readUInt32LE(4 * index);
        const wanted = [0x0a324655, 0x9e5d5157, 0x2000, word(3), 256, block, file.length / 512, 0xe48bff56];
        if (wanted.some((value, index) => word(index) !== value) || word(127) !== 0x0ab16f30)
            fail(`${imagePath}: the ROM would refuse block ${block}`);
        chip.flash.set(bytes.subarray(32, 32 + 256), word(3) - FLASH_START);
    }
}

// The emulator comes with no boot ROM, so this does the ROM's last step.
function boot() {
    let crc = ~0;
    for (let bit = 0; bit < 8 * (STAGE_BYTES - 4); bit++) {
        const incoming = (chip.flash[bit >> 3] >> (7 - (bit % 8))) & 1;
        crc = (crc << 1) ^ (crc >>> 31 !== incoming ? 0x04c11db7 : 0);
    }
    if (crc !== chip.flashView.getInt32(STAGE_BYTES - 4, true))
        fail(`${imagePath}: the second stage has the wrong CRC`);
    for (let i = 0; i < STAGE_BYTES; i++) chip.writeUint8(STAGE_IN_RAM + i, chip.flash[i]);
    chip.core.IPSR = chip.core.currentMode = 0;
    chip.core.SP = chip.core.PC = STAGE_IN_RAM;
}

// It only warns of an access to no memory, and leaves the watchdog's reset to its user.
let faulted = false;
let resetting = false;
const warn = (part, message) => {
    if (part === 'RP2040') faulted = true;
    else if (part.startsWith('Cortex')) fail(message);
};
chip.logger = { debug() {}, info() {}, warn, error: warn };
chip.peripherals[0x40058].onWatchdogTrigger = () => (resetting = true);

// Its UART has no errors, nor the register for them.
const UARTRSR = 4;
const readUart = uart.readUint32.bind(uart);
uart.readUint32 = (offset) => (offset === UARTRSR ? 0 : readUart(offset));

const received = [];
const sent = [];
let asleep = false;
let write;

uart.onByte = (byte) => {
    if (Math.abs(uart.baudRate / 115200 - 1) > 0.01) fail(`the UART runs at ${uart.baudRate} baud`);
    sent.push(byte);
};

// As in QEMU, input waits until the UART has room.
function run() {
    const { core } = chip;
    let taken = 0;
    for (let i = 0; i < INSTRUCTIONS_A_TURN; i++) {
        if (taken < received.length && uart.enabled && uart.rxFIFO.empty) uart.feedByte(received[taken++]);
        if (core.waiting) break;
        core.executeInstruction();
        if (faulted) core.exceptionEntry(HARD_FAULT);
        if (resetting) boot();
        faulted = resetting = false;
    }
    received.splice(0, taken);
    if (sent.length !== 0) write(Buffer.from(sent.splice(0)));
    asleep = core.waiting;
    if (!asleep) setImmediate(run);
}

function connect(input, output) {
    write = (bytes) => output.write(bytes);
    input.on('data', (bytes) => {
        for (const byte of bytes) received.push(byte);
        if (asleep) run();
    });
}

function openPseudoTerminal() {
    const socat = childProcess.spawn('socat', ['-d', '-d', 'pty,rawer', '-']);
    socat.on('error', () => fail("socat is missing: run 'make deps'"));
    socat.stderr.on('data', (log) => {
        const name = /PTY is (\S+)/.exec(log);
        if (name) console.log(`UART0 redirected to ${name[1]}`);
    });
    connect(socat.stdout, socat.stdin);
}

function useThisTerminal() {
    let keys = '';
    if (process.stdin.isTTY) process.stdin.setRawMode(true);
    process.stdin.on('data', (bytes) => {
        keys = keys.slice(-1) + bytes;
        if (/\x01x/i.test(keys)) process.exit(0);
    });
    connect(process.stdin, process.stdout);
}

if (serial === 'pty') openPseudoTerminal();
else if (serial === 'mon:stdio') useThisTerminal();
else write = (bytes) => fs.appendFileSync(serial.replace(/^file:/, ''), bytes);

loadUf2(fs.readFileSync(imagePath));
chip.sram.fill(0x3f); // Real RAM does not start as zeros.
boot();
run();
