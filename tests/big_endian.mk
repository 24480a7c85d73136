# make check-big-endian: the unit tests on an emulated s390x, where byte order shows the most.

PACKAGES += gcc-s390x-linux-gnu libc6-dev-s390x-cross qemu-user
CI_TARGETS += check-big-endian
.PHONY: check-big-endian

BIG_ENDIAN_TESTS := $(patsubst %.c,$(BUILD)/s390x/%,$(UNIT_SOURCES))
$(eval $(call test_variant,s390x,s390x-linux-gnu-gcc,-O1 -static))

check-big-endian: ## run the unit tests on a big-endian CPU, in QEMU
	$(Q)+$(PARALLEL_MAKE) -s $(BIG_ENDIAN_TESTS)
	$(Q)$(TEST_ENV) RUNNER='timeout 600 qemu-s390x' sh tests/run.sh $(BIG_ENDIAN_TESTS)
