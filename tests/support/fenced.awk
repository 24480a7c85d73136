# awk -v wanted='1 3' -f fenced.awk PAGE: prints those fenced blocks of a page, counting from 1.
/^```/ {
    inside = !inside
    blocks += inside
    next
}
inside && index(" " wanted " ", " " blocks " ")
