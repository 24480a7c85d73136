#!/bin/sh
# PlatformIO installs the library from a git URL, and builds the README's example. It has no network,
# so its platform is one for this computer, made here.
. tests/support/package.sh

command -v "$PLATFORMIO" >/dev/null || { echo "PlatformIO is missing: run 'make deps'" && exit 1; }
export PLATFORMIO_CORE_DIR="$tmp/core" PLATFORMIO_SETTING_ENABLE_TELEMETRY=no

check 'make manifests' quietly make -C "$root" manifests MANIFESTS_TO="$tmp"
for name in library.json idf_component.yml; do
    check "lib/$name is what that writes" diff "$name" "$root/lib/$name"
done

mkdir origin && cp -R "$root/lib" "$root/port" "$root/tests" "$root/README.md" origin
check 'the project is in a repository' publish

scons=core/packages/tool-scons
scons_version=$(sed -n 's/.*"tool-scons": "~\([0-9.]*\)".*/\1/p' \
    "${PLATFORMIO%/*}"/../lib/python3*/site-packages/platformio/dependencies.py | head -n 1)
mkdir -p "$scons" platform/builder app/src
echo "{\"name\": \"tool-scons\", \"version\": \"$scons_version\"}" >"$scons/package.json"
echo "{\"type\": \"tool\", \"name\": \"tool-scons\", \"version\": \"$scons_version\",
    \"spec\": {\"owner\": \"platformio\", \"name\": \"tool-scons\"}}" >"$scons/.piopm"
printf 'import SCons.Script\nSCons.Script.main()\n' >"$scons/scons.py"
echo '{"name": "here", "title": "This computer", "version": "1.0.0"}' >platform/platform.json
cat >platform/builder/main.py <<'END'
from SCons.Script import Default, DefaultEnvironment
env = DefaultEnvironment()
for tool in ("gcc", "g++"):
    env.Tool(tool)
Default(env.BuildProgram())
END

cat >app/platformio.ini <<END
[env:here]
platform = symlink://$tmp/platform
lib_deps = git+file://$tmp/origin
END
readme_block 1 >app/src/main.c
check 'pio run' quietly "$PLATFORMIO" run -d app
check 'takes the library, with its version' grep -q "gridwave @ $version" log
check 'and compiles its sources alone' [ "$(grep -c '^Compiling .*/gridwave/' log)" -eq "$(count_sources)" ]
check "the README's example runs" prints "$(readme_block 2)" app/.pio/build/here/program
finish
