package judge.engine.language.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import judge.engine.files.Resources;
import judge.engine.language.cfamily.CCompiler;
import judge.engine.language.forking.ForkingWorker;
import judge.engine.language.toolchain.BuildCache;
import judge.engine.language.toolchain.Toolbox;
import judge.engine.model.JudgeFault;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Sandbox;

/** The precompiled headers and the worker's object files, built once for each compiler and set of flags. */
final class PrecompiledHeaders {
    static final String HEADER = "prelude.hpp";
    static final String EXCEPTIONS = "exceptions.o";
    /** Compiling against it takes half the time. */
    static final String COMMON = "common.hpp";

    /** So that a source's own include of the whole library does not undo that. */
    private static final String WHOLE_LIBRARY = "#ifndef JUDGE_COMMON_ONLY\n#include_next <bits/stdc++.h>\n#endif\n";

    private static final List<String> SOURCES =
            List.of(HEADER, COMMON, "harness.hpp", "exceptions.cpp", "bits/stdc++.h");
    private static final List<String> DIALECTS = List.of("gnu++26", "gnu++23", "gnu++2b", "gnu++20", "gnu++17");

    /** A bad index or a missing return must fail the same way every time. */
    private static final List<String> FLAGS = List.of(
            "-w",
            "-fsanitize=return",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
            "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE");

    private final CCompiler compiler;
    private final Consumer<String> notices;
    private final BuildCache cache;

    PrecompiledHeaders(CCompiler compiler, Folders folders, Consumer<String> notices) {
        this.compiler = compiler;
        this.notices = notices;
        StringBuilder key = new StringBuilder(ForkingWorker.key(compiler) + FLAGS + compiler.solutionFlags());
        for (String name : SOURCES) {
            key.append(Resources.text(PrecompiledHeaders.class, name));
        }
        this.cache = new BuildCache(folders, "cpp", key.toString(), this::build);
    }

    BuildCache cache() {
        return cache;
    }

    Path folder() {
        return cache.folder();
    }

    List<String> flags() {
        return flags(cache.note());
    }

    /** {@code dialect} has the flags that were found by trying, with spaces between. */
    private List<String> flags(String dialect) {
        List<String> flags = compiler.solutionFlags();
        flags.addAll(FLAGS);
        Collections.addAll(flags, dialect.split(" "));
        flags.addAll(compiler.indexFlags());
        Collections.addAll(
                flags,
                "-isystem",
                folder().resolve(CheckedHeaders.FOLDER).toString(),
                "-idirafter",
                folder().toString());
        return flags;
    }

    private String build(BuildCache into, Path scratch) throws IOException {
        notices.accept("Preparing the C++ compiler. This takes a few seconds, once.");
        for (String name : SOURCES) {
            into.put(name, Resources.bytes(PrecompiledHeaders.class, name));
        }
        ForkingWorker.build(compiler, into, scratch);
        copyCheckedHeaders(scratch);
        into.put(CheckedHeaders.FOLDER + "/bits/stdc++.h", WHOLE_LIBRARY.getBytes(UTF_8));
        String dialect = precompileInNewestDialect(scratch);
        into.adopt(HEADER + ".gch", scratch.resolve(HEADER + ".gch"));
        List<String> flags = flags(dialect);
        Collections.addAll(
                flags,
                "-c",
                folder().resolve("exceptions.cpp").toString(),
                "-o",
                scratch.resolve(EXCEPTIONS).toString());
        for (List<String> step : List.of(flags, precompiling(COMMON, dialect, scratch))) {
            compiler.toolbox().prepare(compiler.command(step), into, scratch);
        }
        for (String name : List.of(COMMON + ".gch", EXCEPTIONS)) {
            into.adopt(name, scratch.resolve(name));
        }
        return dialect;
    }

    private List<String> precompiling(String header, String dialect, Path scratch) {
        List<String> flags = flags(dialect);
        // Without -c a compiler that adds options for the linker, as conda's does, tries to link too.
        Collections.addAll(
                flags, "-c", "-x", "c++-header", folder().resolve(header).toString());
        Collections.addAll(flags, "-o", scratch.resolve(header + ".gch").toString());
        return flags;
    }

    private void copyCheckedHeaders(Path scratch) throws IOException {
        List<String> flags = new ArrayList<>(List.of("-M", "-std=gnu++17"));
        CheckedHeaders.NAMES.stream()
                .filter(name -> !name.contains("/"))
                .forEach(name -> Collections.addAll(flags, "-include", name));
        Collections.addAll(flags, "-x", "c++", "/dev/null");
        String listed = compiler.toolbox()
                .prepare(compiler.command(flags), cache, scratch)
                .output();
        for (String name : CheckedHeaders.NAMES) {
            cache.put(CheckedHeaders.FOLDER + "/" + name, CheckedHeaders.copy(name, listed));
        }
    }

    private String precompileInNewestDialect(Path scratch) {
        String optional = compiler.optionalFlags(scratch);
        String said = "";
        // Clang 14 miscompiles the standard library in any dialect after C++20.
        for (String candidate : DIALECTS.subList(
                compiler.version().contains("clang version 14.") ? DIALECTS.indexOf("gnu++20") : 0, DIALECTS.size())) {
            String dialect = "-std=" + candidate + optional;
            Sandbox.Finished finished = compiler.run(
                    precompiling(HEADER, dialect, scratch), List.of(folder()), scratch, BuildCache.BUILD_SECONDS);
            if (finished.succeeded()) {
                return dialect;
            }
            said = Toolbox.said(finished);
        }
        throw new JudgeFault(compiler.version() + " cannot compile the judge's C++17 header: "
                + said.lines().limit(5).collect(joining("\n")));
    }
}
