package judge.engine.language.cfamily;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.language.toolchain.BuildCache;
import judge.engine.language.toolchain.Toolbox;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Launch;
import judge.engine.sandbox.Platform;
import judge.engine.sandbox.Processors;
import judge.engine.sandbox.Sandbox;

/** A compiler of C or C++ on the user's PATH. It reads what a source includes, so it runs inside the sandbox. */
public final class CCompiler {
    private static final int OLDEST_NUMBER = 8;
    private static final int NEWEST_NUMBER = 50;
    private static final List<String> FOLDERS = List.of("bin", "include", "lib", "lib64", "libexec");

    /** Endless recursion must overflow rather than become a loop, and a failed check must trap at once. */
    private static final List<String> FLAGS = List.of(
            "-O2",
            // Given version 5, addr2line names the wrong file for the first lines of a function.
            "-gdwarf-4",
            "-g1",
            "-pipe",
            "-pthread",
            "-fno-optimize-sibling-calls",
            "-fsigned-char",
            "-fsanitize-undefined-trap-on-error",
            "-DONLINE_JUDGE");

    /** Without it an endless loop may be dropped. A compiler that lacks the flag keeps such loops. */
    private static final String KEEP_LOOPS = "-fno-finite-loops";

    /** Otherwise GCC joins a function's failed index checks into one call, and each is blamed on the first one's line. */
    private static final List<String> KEEP_LINES = List.of("-fno-crossjumping", "-fno-tree-tail-merge");

    /** The same for Clang, where it still has this option. */
    private static final String KEEP_CLANG_LINES = "-mllvm -enable-tail-merge=false";

    private static final Pattern END_OF_ROWS = Pattern.compile(",\\s*&\\s*\\w+\\[(?!0])[^]]+](\\[0])+\\s*[,)]");

    public enum Dialect {
        C("C", "gcc", "clang"),
        CPP("C++", "g++", "clang++");

        private final String title;
        private final String gnu;
        private final String clang;

        Dialect(String title, String gnu, String clang) {
            this.title = title;
            this.gnu = gnu;
            this.clang = clang;
        }
    }

    private final Sandbox sandbox;
    private final Dialect dialect;
    private final Path program;
    private final Path prefix;
    private final String version;

    private CCompiler(Sandbox sandbox, Dialect dialect, Path program, String version) {
        this.sandbox = sandbox;
        this.dialect = dialect;
        this.program = program;
        this.prefix = program.resolve("../..").normalize();
        this.version = version;
    }

    /** The one that is called by GCC's or Clang's plain name, or else the newest. {@code user} is the language that needs it. */
    public static CCompiler find(Sandbox sandbox, Dialect dialect, LanguageId user) {
        Toolbox.requireUnix(sandbox, user);
        return named(sandbox, dialect, dialect.gnu)
                .or(() -> named(sandbox, dialect, dialect.clang))
                .or(() -> newestOfEach(sandbox, dialect).stream().findFirst())
                .orElseThrow(() -> new Refusal("Neither " + dialect.gnu + " nor " + dialect.clang
                        + " is on the PATH. Install one, for example with: "
                        + (sandbox.isLinux() ? "sudo apt install " + dialect.gnu : "xcode-select --install")));
    }

    private static Optional<CCompiler> named(Sandbox sandbox, Dialect dialect, String name) {
        for (Path found : sandbox.findAll(name)) {
            try {
                Path real = found.toRealPath();
                // A compiler cache would want a home to write to. The compiler that it wraps comes later on the PATH.
                Sandbox.Finished asked = TextFiles.name(real).contains("cache")
                        ? null
                        : sandbox.runTrusted(List.of(found.toString(), "--version"));
                if (asked != null && asked.succeeded()) {
                    return Optional.of(new CCompiler(
                            sandbox,
                            dialect,
                            real,
                            asked.output().lines().findFirst().orElse(name)));
                }
            } catch (IOException danglingLink) {
                // The next one on the PATH may work.
            }
        }
        return Optional.empty();
    }

    /** The newest GCC and the newest Clang, also under names such as {@code clang++-19}; the newer first. */
    public static List<CCompiler> newestOfEach(Sandbox sandbox, Dialect dialect) {
        Comparator<CCompiler> byAge = Comparator.comparingDouble(CCompiler::year);
        return Stream.of(dialect.gnu, dialect.clang)
                .flatMap(family -> Stream.concat(
                        Stream.of(family),
                        IntStream.range(OLDEST_NUMBER, NEWEST_NUMBER).mapToObj(number -> family + "-" + number))
                        .flatMap(name -> named(sandbox, dialect, name).stream())
                        .max(byAge)
                        .stream())
                .sorted(byAge.reversed())
                .toList();
    }

    public double year() {
        return yearOf(version);
    }

    /** Whether it is older than GCC 14 and Clang 18, which brought {@code this auto}. */
    public static boolean lacksOwnObject(String version) {
        return yearOf(version) < 2024;
    }

    /** About when it came out: GCC has a version a year, and Clang two. Apple numbers its own from behind. */
    private static double yearOf(String version) {
        Matcher number = Pattern.compile(" (\\d{1,3})\\.\\d+\\.\\d+").matcher(version.replaceAll("\\([^)]*\\)", ""));
        int major = number.find() ? Integer.parseInt(number.group(1)) : 0;
        if (version.startsWith("Apple clang")) {
            major += major >= 17 ? 2 : 1;
        }
        return version.contains("clang") ? 2015 + major / 2.0 : 2010 + major;
    }

    /** For what it has built, which needs the libraries in these folders. */
    public static Map<String, String> programEnvironment(List<Path> libraries) {
        Map<String, String> environment =
                new HashMap<>(Map.of("GLIBC_TUNABLES", Launch.STEADY_MALLOC, "LD_BIND_NOW", "1"));
        if (!libraries.isEmpty()) {
            environment.put(
                    Platform.current() == Platform.MAC ? "DYLD_FALLBACK_LIBRARY_PATH" : "LD_LIBRARY_PATH",
                    libraries.stream().map(Path::toString).collect(joining(":")));
        }
        return environment;
    }

    public String version() {
        return version;
    }

    public Path program() {
        return program;
    }

    public boolean isClang() {
        return version.contains("clang");
    }

    /** What every submission is compiled with. */
    public List<String> solutionFlags() {
        List<String> flags = new ArrayList<>(FLAGS);
        if (!Processors.trapDivisionByZero()) {
            flags.add("-fsanitize=integer-divide-by-zero");
        }
        flags.addAll(isClang() ? List.of("-fno-caret-diagnostics") : KEEP_LINES);
        return flags;
    }

    /** Those that only some versions take, each after a space. It finds them by trying. */
    public String optionalFlags(Path scratch) {
        StringBuilder taken = new StringBuilder();
        for (String flags : isClang() ? List.of(KEEP_LOOPS, KEEP_CLANG_LINES) : List.of(KEEP_LOOPS)) {
            List<String> trial = List.of(("-E " + flags + " -x c /dev/null").split(" "));
            taken.append(
                    run(trial, List.of(), scratch, BuildCache.BUILD_SECONDS).succeeded() ? " " + flags : "");
        }
        return taken.toString();
    }

    /** As in {@code fill(&t[0][0], &t[n][0], x)}, which reads nothing out of range, and which the check of indices would stop. */
    public static boolean passesARowsEnd(String code) {
        return END_OF_ROWS.matcher(code).find();
    }

    /** A header that is installed beside the compiler's own. */
    public Optional<Path> header(String name) {
        return Stream.of(prefix, Path.of("/usr"))
                .map(folder -> folder.resolve("include").resolve(name))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** Check each index into an array. Unless it is strict, a compiler takes a class's last array for one of any length. */
    public List<String> indexFlags() {
        if (!isClang()) {
            return List.of("-fsanitize=bounds-strict");
        }
        // Before version 15 Clang was strict, and had no flag for it.
        return year() > 2022
                ? List.of("-fsanitize=array-bounds", "-fstrict-flex-arrays=1")
                : List.of("-fsanitize=array-bounds");
    }

    /** Gold links in a third of the time that the default linker takes. */
    public List<String> linkFlags() {
        List<String> flags = new ArrayList<>(sandbox.isLinux() ? List.of("-no-pie", "-ldl") : List.of());
        if (prefix.startsWith("/usr") && Files.isExecutable(Path.of("/usr/bin/ld.gold"))) {
            flags.add("-fuse-ld=gold");
        }
        return flags;
    }

    /** Where a compiler outside the system keeps the libraries that its programs need. */
    public List<Path> libraries() {
        return prefix.equals(Path.of("/usr")) ? List.of() : List.of(prefix.resolve("lib64"), prefix.resolve("lib"));
    }

    public Sandbox.Finished run(List<String> arguments, List<Path> readable, Path scratch, int cpuSeconds) {
        return toolbox().run(command(arguments), readable, scratch, cpuSeconds);
    }

    public List<String> command(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        // The real file behind clang++ is called clang, and would take itself for a C compiler.
        command.addAll(
                isClang()
                        ? List.of("--driver-mode=" + dialect.gnu, "-ferror-limit=5", "-Qunused-arguments")
                        : List.of("-fmax-errors=5"));
        command.addAll(arguments);
        return command;
    }

    public Toolbox toolbox() {
        List<Path> visible = new ArrayList<>();
        visible.add(Path.of("/bin"));
        visible.add(Path.of("/etc/alternatives"));
        for (String folder : FOLDERS) {
            Collections.addAll(visible, prefix.resolve(folder), Path.of("/usr", folder));
        }
        for (Path target : prefix.equals(Path.of("/usr")) ? List.<Path>of() : TextFiles.list(prefix)) {
            if (TextFiles.name(target).endsWith("-linux-gnu")) {
                visible.add(target);
            }
        }
        return new Toolbox(
                sandbox,
                dialect.title + " compiler",
                visible,
                Map.of("PATH", prefix.resolve("bin") + ":/usr/bin:/bin"));
    }
}
