# png.sh compares the PNG reader with an outside decoder.
PACKAGES += netpbm
