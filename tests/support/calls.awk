# calls.awk HEADER...: prints the name of each public function that the headers declare, once.
/^[a-z]/ && !/^(typedef|extern)/ && match($0, /gw_[a-z0-9_]*[a-z0-9]\(/) {
    name = substr($0, RSTART, RLENGTH - 1)
    if (!seen[name]++)
        print name
}
