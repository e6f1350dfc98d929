# shellcheck shell=bash
# Recipes for only the parts that the module links. They fill in the libraries' configuration by hand,
# since each test of a configure script costs Emscripten about a second.

recipe_libxml2() {
    local version number
    version=$(dpkg-parsechangelog -S Version | grep -oP '\d+\.\d+\.\d+' | tail -n 1)
    number=$(awk -F. '{print $1 * 10000 + $2 * 100 + $3}' <<<"$version")
    sed -E -e 's/@WITH_(PUSH|WRITER|OUTPUT|TREE|SAX1|ISO8859X)@/1/; s/@WITH_[A-Z0-9_]+@/0/' \
        -e "s/@VERSION@/$version/; s/@LIBXML_VERSION_NUMBER@/$number/; s/@[A-Z_]+@//" \
        include/libxml/xmlversion.h.in >include/libxml/xmlversion.h
    printf '#define HAVE_%s 1\n' {CTYPE,ERRNO,INTTYPES,LIMITS,STDARG,STDINT,STDLIB,STRING,TIME,UNISTD}_H VA_COPY >config.h
    DEFINES='-Iinclude -Os' compile_archive xml2 {SAX,SAX2,buf,chvalid,dict,encoding,entities,error,globals,hash,list}.c \
        {parser,parserInternals,threads,tree,uri,valid,xmlIO,xmlmemory,xmlsave,xmlstring,xmlwriter}.c
    cp -r include/libxml "$PREFIX/include"
}

recipe_cjson() {
    compile_cjson
}

recipe_libwebp() {
    compile_archive webp src/dec/*.c \
        src/dsp/{alpha_processing,cpu,dec,dec_clip_tables,filters,lossless,rescaler,upsampling,yuv}.c \
        src/utils/{{bit_reader,color_cache,filters,huffman,quant_levels_dec,random,rescaler,thread}_,}utils.c
    cp -r src/webp "$PREFIX/include"
}

recipe_libjpeg_turbo() {
    local template
    for template in j*.h.in; do
        sed -E -e 's/#cmakedefine (D_ARITH|MEM_SRCDST)/#define \1/; /#cmakedefine/d' \
            -e 's/@JPEG_LIB_VERSION@/62/; s/@BITS_IN_JSAMPLE@/8/; s/@SIZE_T@/4/; s/@INLINE@/inline/' \
            -e 's/@THREAD_LOCAL@//; s/@[A-Z_]+@/0/' "$template" >"${template%.in}"
    done
    DEFINES=-Os compile_archive jpeg \
        jd{apimin,apistd,arith,atasrc,coefct,color,dctmgr,huff,input,mainct,marker,master,merge,phuff,postct,sample}.c \
        j{aricom,comapi,error,idctflt,idctfst,idctint,idctred,memmgr,memnobs,quant1,quant2,simd_none,utils}.c
    cp j{config,error,morecfg,peglib}.h "$PREFIX/include"
}
