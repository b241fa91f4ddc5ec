package judge.engine.language.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import judge.engine.files.Resources;
import judge.engine.model.JudgeFault;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Processors;
import judge.engine.sandbox.Sandbox;

/**
 * The precompiled header and the worker's object file, built once for each compiler and set of flags.
 *
 * <p>A manifest, written last, lists each file's size, time and checksum. Sizes and times are compared on every run,
 * and checksums after a failed compile, so damage costs a rebuild and never a verdict.
 */
final class PrecompiledHeaders {
    static final String HEADER = "prelude.hpp";
    static final String FOLDER_PREFIX = "cpp-";
    static final String RUNTIME = "runtime.o";

    private static final String PRECOMPILED = HEADER + ".gch";
    private static final List<String> SOURCES =
            List.of(HEADER, "harness.hpp", "protocol.hpp", "runtime.cpp", "faults.hpp", "library.hpp", "bits/stdc++.h");
    private static final List<String> DIALECTS = List.of("gnu++26", "gnu++23", "gnu++2b", "gnu++20", "gnu++17");

    /** Endless recursion must overflow rather than become a loop, and a bad index or a missing return must fail the same way every time. */
    private static final List<String> FLAGS = List.of(
            "-O2",
            // Given version 5, addr2line names the wrong file for the first lines of a function.
            "-gdwarf-4",
            "-g1",
            "-w",
            "-pipe",
            "-pthread",
            "-fno-optimize-sibling-calls",
            "-fsigned-char",
            "-fsanitize=return",
            "-fsanitize-undefined-trap-on-error",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
            "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
            "-DONLINE_JUDGE");

    /** Without it an endless loop may be dropped. A compiler that lacks the flag keeps such loops. */
    private static final String KEEP_LOOPS = "-fno-finite-loops";

    /** Otherwise g++ joins a function's failed index checks into one call, and each is blamed on the first one's line. */
    private static final List<String> KEEP_LINES = List.of("-fno-crossjumping", "-fno-tree-tail-merge");

    /** The same for clang++, where it still has this option. */
    private static final List<String> KEEP_CLANG_LINES = List.of("-mllvm", "-enable-tail-merge=false");

    private static final int BUILD_SECONDS = 300;

    private final CppCompiler compiler;
    private final Folders folders;
    private final Consumer<String> notices;
    private final Path folder;
    /** The flags that depend on the compiler, with spaces between. */
    private String dialect = "";

    private boolean tidied;

    PrecompiledHeaders(CppCompiler compiler, Folders folders, Consumer<String> notices) {
        this.compiler = compiler;
        this.folders = folders;
        this.notices = notices;
        File program = compiler.program().toFile();
        StringBuilder key = new StringBuilder(compiler.version()
                + program
                + program.lastModified()
                + program.length()
                + FLAGS
                + KEEP_LINES
                + KEEP_CLANG_LINES);
        for (String name : SOURCES) {
            key.append(Resources.text(PrecompiledHeaders.class, name));
        }
        this.folder = folders.cache()
                .resolve(FOLDER_PREFIX + Folders.fingerprint(key.toString().getBytes(UTF_8)));
    }

    Path folder() {
        return folder;
    }

    synchronized List<String> flags() {
        List<String> flags = new ArrayList<>(FLAGS);
        Collections.addAll(flags, dialect.split(" "));
        if (!Processors.trapDivisionByZero()) {
            flags.add("-fsanitize=integer-divide-by-zero");
        }
        flags.addAll(compiler.indexFlags());
        if (!compiler.isClang()) {
            flags.addAll(KEEP_LINES);
        }
        Collections.addAll(
                flags, "-isystem", folder.resolve(CheckedHeaders.FOLDER).toString(), "-idirafter", folder.toString());
        return flags;
    }

    /** Builds the files unless they are whole. Returns whether they were not. */
    synchronized boolean ensure(boolean thoroughly) {
        if (!tidied) {
            OldHeaders.removeBeside(folder);
            tidied = true;
        }
        if (isWhole(thoroughly)) {
            return false;
        }
        try {
            for (String inner : List.of(
                    "",
                    "bits",
                    CheckedHeaders.FOLDER,
                    CheckedHeaders.FOLDER + "/bits",
                    CheckedHeaders.FOLDER + "/__vector")) {
                Folders.share(Files.createDirectories(folder.resolve(inner)));
            }
            try (FileChannel lock =
                    FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                // Another run may have built them while this one waited.
                if (!isWhole(thoroughly)) {
                    build();
                }
            }
        } catch (IOException e) {
            throw new JudgeFault(
                    "Cannot write to the cache in " + folder + ". Free some space there, or set XDG_CACHE_HOME", e);
        }
        return true;
    }

    private boolean isWhole(boolean thoroughly) {
        try {
            List<String> manifest = Files.readAllLines(folder.resolve("manifest"));
            List<String> names = files();
            boolean whole = manifest.size() == names.size() + 1
                    && DIALECTS.contains(manifest.get(0)
                            .replace("-std=", "")
                            .replace(" " + KEEP_LOOPS, "")
                            .replace(" " + String.join(" ", KEEP_CLANG_LINES), ""));
            for (int i = 0; whole && i < names.size(); i++) {
                whole = manifest.get(i + 1).startsWith(describe(names.get(i), thoroughly));
            }
            dialect = whole ? manifest.get(0) : dialect;
            return whole;
        } catch (IOException missing) {
            return false;
        }
    }

    private static List<String> files() {
        List<String> names = new ArrayList<>(SOURCES);
        Collections.addAll(names, PRECOMPILED, RUNTIME);
        for (String name : CheckedHeaders.NAMES) {
            names.add(CheckedHeaders.FOLDER + "/" + name);
        }
        return names;
    }

    private String describe(String name, boolean withChecksum) throws IOException {
        Path file = folder.resolve(name);
        String description = name + " " + Files.size(file) + " "
                + Files.getLastModifiedTime(file).to(TimeUnit.MICROSECONDS) + " ";
        if (!withChecksum) {
            return description;
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            in.transferTo(OutputStream.nullOutputStream());
            return description + in.getChecksum().getValue();
        }
    }

    private void build() throws IOException {
        notices.accept("Preparing the C++ compiler. This takes a few seconds, once.");
        Files.deleteIfExists(folder.resolve("manifest"));
        Files.deleteIfExists(folder.resolve(PRECOMPILED));
        for (String name : SOURCES) {
            Folders.publish(folder.resolve(name), Resources.bytes(PrecompiledHeaders.class, name));
        }
        Path scratch = folders.scratch();
        try {
            copyCheckedHeaders(scratch);
            compileWithNewestDialect(scratch);
            for (String name : List.of(PRECOMPILED, RUNTIME)) {
                // Copied, so that the file belongs to the user and not to the sandbox.
                Path draft =
                        Files.copy(scratch.resolve(name), folder.resolve("draft"), StandardCopyOption.REPLACE_EXISTING);
                Folders.share(draft);
                Folders.replace(draft, folder.resolve(name));
            }
        } finally {
            folders.discard(scratch);
        }
        StringJoiner manifest = new StringJoiner("\n").add(dialect);
        for (String name : files()) {
            manifest.add(describe(name, true));
        }
        Folders.publish(folder.resolve("manifest"), manifest.toString().getBytes(UTF_8));
    }

    private void copyCheckedHeaders(Path scratch) throws IOException {
        Sandbox.Finished listed = preprocess(
                scratch,
                Stream.concat(
                                Stream.of("-M", "-std=gnu++17"),
                                CheckedHeaders.NAMES.stream()
                                        .filter(name -> !name.contains("/"))
                                        .flatMap(name -> Stream.of("-include", name)))
                        .toArray(String[]::new));
        if (!listed.succeeded()) {
            throw unusable(listed);
        }
        for (String name : CheckedHeaders.NAMES) {
            Folders.publish(
                    folder.resolve(CheckedHeaders.FOLDER).resolve(name), CheckedHeaders.copy(name, listed.output()));
        }
    }

    private Sandbox.Finished preprocess(Path scratch, String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        Collections.addAll(command, "-x", "c++", "/dev/null");
        return compiler.run(command, List.of(), scratch, BUILD_SECONDS);
    }

    private JudgeFault unusable(Sandbox.Finished failed) {
        return new JudgeFault(compiler.version() + " cannot compile the judge's C++17 header: "
                + failed.measurement().printed().lines().limit(5).collect(joining("\n")));
    }

    private void compileWithNewestDialect(Path scratch) {
        String loops = preprocess(scratch, "-E", KEEP_LOOPS).succeeded() ? " " + KEEP_LOOPS : "";
        String lines = compiler.isClang()
                        && preprocess(scratch, "-E", KEEP_CLANG_LINES.get(0), KEEP_CLANG_LINES.get(1))
                                .succeeded()
                ? " " + String.join(" ", KEEP_CLANG_LINES)
                : "";
        Sandbox.Finished last = null;
        // Clang 14 miscompiles the standard library in any dialect after C++20.
        for (String candidate : DIALECTS.subList(
                compiler.version().contains("clang version 14.") ? DIALECTS.indexOf("gnu++20") : 0, DIALECTS.size())) {
            dialect = "-std=" + candidate + loops + lines;
            last = compile(
                    scratch,
                    // Otherwise a compiler that adds options for the linker, as conda's does, tries to link too.
                    "-c",
                    "-x",
                    "c++-header",
                    folder.resolve(HEADER).toString(),
                    "-o",
                    scratch.resolve(PRECOMPILED).toString());
            if (last.succeeded()) {
                String source = folder.resolve("runtime.cpp").toString();
                String output = scratch.resolve(RUNTIME).toString();
                last = compile(scratch, "-U_FORTIFY_SOURCE", "-c", source, "-o", output);
                break;
            }
        }
        if (!requireNonNull(last).succeeded()) {
            throw unusable(last);
        }
    }

    private Sandbox.Finished compile(Path scratch, String... arguments) {
        List<String> command = flags();
        Collections.addAll(command, arguments);
        return compiler.run(command, List.of(folder), scratch, BUILD_SECONDS);
    }
}
