#!/bin/sh
# The PngSuite images, and the ROS maps saved as PNG, against netpbm's decoder.
. tests/support/cli.sh

# samples [OPTION] FILE: the width, the height, the maxval and each sample, one a line.
samples() {
    pngtopam "$@" 2>/dev/null | pamdepth -quiet 65535 | pamtopnm -plain | tr -s ' \n' '\n' | tail -n +2
}

# A ROS map with thresholds of 1 and 0 in the mode scale has 13 costs, and so shows the shades.
# Prints those of the image's pixels as a PGM in the mode raw.
values_by_netpbm() {
    samples -alpha "$1" >"$tmp/alpha"
    samples "$1" | awk -v alphas="$tmp/alpha" '
        { sample[NR] = $1 }
        END {
            while ((getline line <alphas) > 0) alpha[++lines] = line
            pixels = sample[1] * sample[2]
            print "P2", sample[1], sample[2], 255
            for (i = 0; i < pixels; i++) {
                at = 4 + i * (NR - 3) / pixels
                luma = sample[at] * 10000
                if (NR - 3 > pixels) luma = 2990 * sample[at] + 5870 * sample[at + 1] + 1140 * sample[at + 2]
                value = int((655350000 - luma) / 6553500 + 0.5)
                print (alpha[4 + i] != 65535 ? 255 : luma == 0 ? 100 : value > 99 ? 99 : value)
            }
        }'
}

# packed IMAGE MODE OPTION...
packed() {
    given "image: $1\nmode: $2\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\n\
occupied_thresh: 1\nfree_thresh: 0\n"
    shift 2
    gridwave pack --name image "$@" <"$tmp/in"
}

decodes_alike() {
    values_by_netpbm "$1" >"$tmp/values.pgm" || return 1
    for unknown in wall open; do
        packed "$tmp/values.pgm" raw --unknown $unknown >"$tmp/want" &&
            packed "$1" scale --unknown $unknown | cmp - "$tmp/want" || return 1
    done
}

for image in "$CORPUS"/png/*.png; do
    check "${image##*/}" decodes_alike "$image"
done

# These are larger than deflate's window.
for image in "$CORPUS"/ros/*/*.pgm; do
    gridwave pack --name image "$image" >"$tmp/right"
    for option in -paeth -interlace -compression=0; do
        pnmtopng "$option" "$image" >"$tmp/in"
        answers_file "${image##*/}, $option" "$tmp/right" pack --name image
    done
done
finish
