# shellcheck shell=bash disable=SC2034,SC2154
# How each library is built, in the folder of its source. What Waygate does not use is left out.

PROTECTION=-fstack-protector-strong

with_meson() {
    meson setup _build --cross-file "$work/cross.ini" --prefix "$prefix" --libdir lib \
        --wrap-mode nodownload -Ddebug=false -Doptimization="${level:-1}" "$@"
    ninja -C _build -j "$jobs"
    meson install -C _build --no-rebuild --quiet
}

with_cmake() {
    cmake -G Ninja -B _build -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
        -DCMAKE_C_COMPILER="$host-gcc" -DCMAKE_CXX_COMPILER="$host-g++" \
        -DCMAKE_RC_COMPILER="$host-windres" -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$host" \
        -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}=ONLY \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:STRING=lib -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS="$PROTECTION" -DCMAKE_C_FLAGS_RELEASE="-O${level:-1} -DNDEBUG" "$@" .
    ninja -C _build -j "$jobs" install
}

configure() {
    PKG_CONFIG=pkg-config PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:/usr/$host/lib/pkgconfig \
        ./configure --host="$host" --prefix="$prefix" --disable-dependency-tracking \
        CC="$host-gcc $PROTECTION" CFLAGS="-O${level:-1}" CPPFLAGS="-I$prefix/include" \
        LDFLAGS="-L$prefix/lib" "$@"
}

# Debian's patches make generated files look old, but they need not be generated again.
make_install() {
    make -j "$jobs" ACLOCAL=: AUTOCONF=: AUTOMAKE=: AUTOHEADER=: MAKEINFO=: "$@" install
}

# precompile FOLDER LINE HEADER...: for the target that has LINE. It halves the time of the build.
precompile() {
    mkdir "$1/pch"
    printf '#include %s\n' '"config.h"' '<math.h>' "${@:3}" >"$1/pch/all.h"
    sed -i "/$2/a\\  c_pch: 'pch/all.h'," "$1/meson.build"
}

# Told that the linker has no auto-import, it leaves that on, as the stack protector's DLL needs.
build_gettext() {
    cd gettext-runtime || return
    configure --disable-{static,java,csharp,libasprintf,c++} --enable-threads=windows \
        --with-included-gettext gl_cv_ld_autoimport=no
    make_install -C intl
}

build_libffi() {
    configure --disable-{shared,docs,multi-os-directory}
    make_install
}

build_pcre2() {
    with_cmake -DPCRE2_BUILD_{TESTS,PCRE2GREP}=OFF -DPCRE2_SUPPORT_{LIBZ,LIBBZ2,LIBREADLINE}=OFF \
        -DBUILD_SHARED_LIBS=ON -DBUILD_STATIC_LIBS=OFF
}

build_glib2_0() {
    sed -i "/^subdir('fuzzing')/d" meson.build
    with_meson -Dtests=false -Dlibelf=disabled -Dglib_debug=disabled
}

build_libpng1_6() {
    level=2 with_cmake -DPNG_{TESTS,STATIC,EXECUTABLES}=OFF
}

build_libjpeg_turbo() {
    level=2 with_cmake -DWITH_{SIMD,TURBOJPEG}=OFF -DENABLE_STATIC=OFF
}

build_pixman() {
    level=2 with_meson -D{tests,gtk,libpng,openmp,mmx}=disabled
}

build_cairo() {
    patch -p1 <"$root/build-aux/cross/cairo/font-context.patch"
    configure --disable-{static,xlib,xcb,ft,fc,trace,gtk-doc,symbol-lookup,valgrind} \
        --enable-{win32,win32-font,gobject,png,pdf,svg,ps,script,interpreter} \
        ax_cv_c_float_words_bigendian=no
    local folder
    for folder in src util/cairo-gobject util/cairo-script; do
        make_install -C "$folder" noinst_PROGRAMS= check_PROGRAMS= SUBDIRS=
    done
}

build_fribidi() {
    with_meson -Ddocs=false
}

build_harfbuzz() {
    # One translation unit is several times quicker to compile than the makers' forty.
    "$host-g++" -shared -O1 "$PROTECTION" -fno-exceptions -fno-rtti -fno-threadsafe-statics \
        -Wa,-mbig-obj -DHAVE_GDI -DHB_DLL_EXPORT '-DHB_EXTERN=__declspec(dllexport) extern' \
        src/harfbuzz.cc -static-libgcc -static-libstdc++ -lgdi32 \
        -o "$prefix/bin/libharfbuzz-0.dll" -Wl,--out-implib,"$prefix/lib/libharfbuzz.dll.a"
    install -D -m 644 -t "$prefix/include/harfbuzz" src/hb*.h
    describe harfbuzz "-I$prefix/include/harfbuzz" -lharfbuzz
}

# describe NAME CFLAGS LIBS: for pkg-config.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: %s\nLibs: -L%s %s\n' "$1" "$1" \
        "${version%+*}" "$2" "$prefix/lib" "$3" >"$prefix/lib/pkgconfig/$1.pc"
}

build_pango1_0() {
    # It means to pass over a font that it cannot describe, but logs a critical warning on the way.
    sed -i 's/if (!pango_font_description_get_family (description))/if (description == NULL)/' \
        pango/pangowin32-fontmap.c
    sed -i -E "/^subdir\('(utils|examples|tests|tools)'\)/d" meson.build
    with_meson -D{introspection,fontconfig,libthai,xft,freetype}=disabled -Dcairo=enabled
}

build_gdk_pixbuf() {
    with_meson -D{introspection,tiff}=disabled -D{png,jpeg}=enabled -Dbuiltin_loaders=all \
        -D{man,docs,tests,installed_tests,gio_sniffing}=false -Drelocatable=true
}

build_graphene() {
    with_meson -Dintrospection=disabled -D{tests,installed_tests}=false
}

build_libepoxy() {
    level=0 with_meson -Dtests=false -D{egl,glx}=no -Dx11=false
}

build_gtk4() {
    sed -i -E "/^subdir\('tools'\)/d; /^tiff_dep  /,+2d" meson.build
    sed -i '/^  tiff_dep,/d' gdk/meson.build
    cat >gdk/loaders/gdktiff.c <<END
#include "config.h"
#include "gdktiffprivate.h"
GdkTexture *gdk_load_tiff (GBytes *bytes, GError **error)
{
  g_set_error_literal (error, GDK_TEXTURE_ERROR, GDK_TEXTURE_ERROR_UNSUPPORTED_FORMAT, "Built without TIFF");
  return NULL;
}
GBytes *gdk_save_tiff (GdkTexture *texture) { return g_bytes_new (NULL, 0); }
END
    # Else it centres a dialog as if that had no size, which puts it in a corner.
    sed -i 's/_gdk_win32_adjust_client_rect (window, &window_rect);/GetWindowRect (GDK_SURFACE_HWND (window), \&window_rect);/' \
        gdk/win32/gdksurface-win32.c
    precompile gtk 'link_with: \[libgtk_css, libgdk, libgsk \],' '<string.h>' '<stdlib.h>' '<gtk/gtk.h>'
    precompile gdk 'link_whole: gdk_backends,' '<gio/gio.h>' '<pango/pangocairo.h>' \
        '<gdk-pixbuf/gdk-pixbuf.h>'
    sed -i '1i #pragma GCC diagnostic ignored "-Wredundant-decls"' gtk/gtkconstraintvflparser.c
    with_meson -D{x11-backend,wayland-backend,demos,build-examples,build-tests}=false \
        -D{media-ffmpeg,media-gstreamer,print-cups,vulkan,introspection,f16c}=disabled
    keep_icons gtk
}

# Keeps the names of the icons that the code in a folder asks for, and the icons that it has as SVG.
keep_icons() {
    mkdir -p "$prefix/icons"
    grep -rhoE '[a-z0-9-]+-symbolic' "$1" --include=*.{c,ui,scss,css} | sort -u >"$prefix/icons/$name.txt"
    find "$1/icons" -name '*-symbolic.svg' -exec cp -t "$prefix/icons" {} +
}

build_libadwaita_1() {
    precompile src 'c_args: libadwaita_c_args,' '<gtk/gtk.h>'
    with_meson -Dintrospection=disabled -D{vapi,tests,examples}=false
    keep_icons src
}

# It reads encodings such as GBK through GLib's iconv, as Windows has none.
build_libxml2() {
    mkdir -p "$prefix/include/libxml2"
    cat >"$prefix/include/libxml2/iconv.h" <<END
#pragma once
#include <stddef.h>
typedef struct _GIConv *iconv_t;
iconv_t iconv_open(const char *, const char *) __asm__("g_iconv_open");
size_t iconv(iconv_t, char **, size_t *, char **, size_t *) __asm__("g_iconv");
int iconv_close(iconv_t) __asm__("g_iconv_close");
END
    with_cmake -DIconv_IS_BUILT_IN=OFF -DIconv_INCLUDE_DIR="$prefix/include/libxml2" \
        -DIconv_LIBRARY="$prefix/lib/libglib-2.0.dll.a" \
        -DLIBXML2_WITH_{ICU,LZMA,ZLIB,PYTHON,TESTS,PROGRAMS,FTP,HTTP,MODULES}=OFF \
        -DLIBXML2_WITH_{DEBUG,CATALOG,SCHEMATRON,SCHEMAS,DOCB,C14N,XINCLUDE,XPTR}=OFF
}

build_libzstd() {
    "$host-gcc" -shared -O1 "$PROTECTION" -DZSTD_DISABLE_ASM -DZSTD_DLL_EXPORT=1 \
        lib/{common,decompress}/*.c -static-libgcc -o "$prefix/bin/libzstd.dll" \
        -Wl,--out-implib,"$prefix/lib/libzstd.dll.a"
    cp lib/zstd.h lib/zstd_errors.h "$prefix/include"
}

build_libarchive() {
    configure --disable-{shared,bsdtar,bsdcpio,bsdcat,acl,xattr} --enable-posix-regex-lib=no \
        --without-{bz2lib,libb2,iconv,lz4,lzma,openssl,xml2,expat} --with-zstd
    make_install
    describe libarchive -DLIBARCHIVE_STATIC "-larchive -lzstd -lz -lbcrypt"
}

build_libxlsxwriter() {
    # Else it cannot write where the path is not ASCII, as in the temporary folder of a Chinese user.
    sed -i '/^#undef _WIN32/d' src/packager.c
    sed -i -z 's/if(MSVC)\n\( *list(APPEND LXW_SOURCES third_party.minizip.iowin32\)/if(WIN32)\n\1/' \
        CMakeLists.txt
    with_cmake -DBUILD_SHARED_LIBS=ON
}

build_jansson() {
    with_cmake -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF -DJANSSON_WITHOUT_TESTS=ON
}

# Graphviz removes overlaps with it.
build_gts() {
    cd src || return
    printf '#define GTS_%s 0\n' INTERFACE_AGE BINARY_AGE >config.h
    gcc -w -I. predicates_init.c -o predicates_init
    ./predicates_init >predicates_init.h
    rm predicates_init.c
    # shellcheck disable=SC2046
    "$host-gcc" -shared -w -O1 "$PROTECTION" -DGTS_COMPILATION -I. ./*.c -static-libgcc \
        $(PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig pkg-config --cflags --libs glib-2.0) \
        -o "$prefix/bin/libgts.dll" -Wl,--export-all-symbols,--out-implib,"$prefix/lib/libgts.dll.a"
    cp gts.h gtsconfig.h "$prefix/include"
    describe gts "" -lgts
}

# generate_parser GRAMMAR PREFIX: what Graphviz's makefiles do with bison.
generate_parser() {
    local kind
    bison -y -d "$1.y"
    for kind in c h; do
        sed "s/yy/$2/g; s/unsigned long\( int\)\?/uint64_t/g" "y.tab.$kind" >"$1.$kind"
    done
}

# Static, with the layout plugins built in, so that there is no folder of plugins to find.
build_graphviz() {
    cp "$root"/build-aux/cross/graphviz/* .
    grep -rlE '__declspec\( *dll' lib plugin --include='*.[ch]' | xargs sed -i -E \
        's/(define +([A-Z_]+_API|extern)[ \t]+)__declspec\( *dll..port *\)/\1extern/; s/__declspec\( *dll..port *\)//'
    sed -i -E 's/^ ?lt_symlist_t lt_preloaded/extern &/' lib/gvc/gvcext.h
    sed -i 's/gvNEWcontext(NULL, TRUE)/gvNEWcontext(lt_preloaded_symbols, FALSE)/' lib/gvc/gvc.c
    cat >>lib/gvc/gvc.c <<END
extern gvplugin_library_t gvplugin_dot_layout_LTX_library, gvplugin_neato_layout_LTX_library;
lt_symlist_t lt_preloaded_symbols[] = {
    {"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library},
    {"gvplugin_neato_layout_LTX_library", &gvplugin_neato_layout_LTX_library},
    {0, 0}};
END
    # Regular expressions only read the size of SVG node shapes, which Waygate never asks for.
    cat >regex.h <<END
typedef int regex_t;
typedef struct { int rm_so, rm_eo; } regmatch_t;
#define REG_EXTENDED 0
#define regcomp(...) 1
#define regexec(...) 1
END
    echo '#define BUILDDATE "0"' >builddate.h
    echo "#define PACKAGE_VERSION \"$version\"" >graphviz_version.h
    (
        cd lib/cgraph || exit
        generate_parser grammar aag
        flex -i -t scan.l | sed 's/yy/aag/g; /extern.*isatty/d' >scan.c
        cd ../common || exit
        generate_parser htmlparse html
        {
            awk -f ../../awk/brewer.awk brewer_colors
            awk -f ../../awk/svgcolor.awk svgcolor_names
            cat color_names
        } | LC_ALL=C sort | awk -f ../../awk/colortbl.awk >colortbl.h
        cp ps_fontmap.txt ps_font_equiv.h
        perl mksvgfonts.pl fontmap.cfg ps_font_equiv.txt | LC_ALL=C sort >>ps_font_equiv.h
    )
    with_meson
}
