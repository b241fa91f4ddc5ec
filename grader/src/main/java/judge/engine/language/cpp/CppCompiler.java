package judge.engine.language.cpp;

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
import judge.engine.model.Refusal;
import judge.engine.sandbox.Budget;
import judge.engine.sandbox.Launch;
import judge.engine.sandbox.Sandbox;

/** The C++ compiler on the user's PATH. It reads what a source includes, so it runs inside the sandbox. */
final class CppCompiler {
    static final int CPU_SECONDS = 10;

    private static final int OLDEST_NUMBER = 8;
    private static final int NEWEST_NUMBER = 50;
    private static final long MEMORY_BYTES = 2L << 30;
    private static final List<String> FOLDERS = List.of("bin", "include", "lib", "lib64", "libexec");

    private final Sandbox sandbox;
    private final Path program;
    private final Path prefix;
    private final String version;

    private CppCompiler(Sandbox sandbox, Path program, Path prefix, String version) {
        this.sandbox = sandbox;
        this.program = program;
        this.prefix = prefix;
        this.version = version;
    }

    /** The one that is simply called g++ or clang++, or else the newest. */
    static CppCompiler find(Sandbox sandbox) {
        if (!sandbox.canFork()) {
            throw new Refusal("Judging C++ needs Linux or macOS. On Windows, run the judge inside WSL.");
        }
        return named(sandbox, "g++")
                .or(() -> named(sandbox, "clang++"))
                .or(() -> newestOfEach(sandbox).stream().findFirst())
                .orElseThrow(() -> new Refusal("Neither g++ nor clang++ is on the PATH. Install one, for example with: "
                        + (sandbox.isLinux() ? "sudo apt install g++" : "xcode-select --install")));
    }

    private static Optional<CppCompiler> named(Sandbox sandbox, String name) {
        for (Path found : sandbox.findAll(name)) {
            try {
                Path real = found.toRealPath();
                // A compiler cache would want a home to write to. The compiler that it wraps comes later on the PATH.
                Sandbox.Finished asked = TextFiles.name(real).contains("cache")
                        ? null
                        : sandbox.runTrusted(List.of(found.toString(), "--version"));
                if (asked != null && asked.succeeded()) {
                    return Optional.of(new CppCompiler(
                            sandbox,
                            real,
                            real.resolve("../..").normalize(),
                            asked.output().lines().findFirst().orElse(name)));
                }
            } catch (IOException danglingLink) {
                // The next one on the PATH may work.
            }
        }
        return Optional.empty();
    }

    /** The newest g++ and the newest clang++, also under names such as {@code clang++-19}; the newer first. */
    static List<CppCompiler> newestOfEach(Sandbox sandbox) {
        Comparator<CppCompiler> byAge = Comparator.comparingDouble(CppCompiler::year);
        return Stream.of("g++", "clang++")
                .flatMap(family -> Stream.concat(
                        Stream.of(family),
                        IntStream.range(OLDEST_NUMBER, NEWEST_NUMBER).mapToObj(number -> family + "-" + number))
                        .flatMap(name -> named(sandbox, name).stream())
                        .max(byAge)
                        .stream())
                .sorted(byAge.reversed())
                .toList();
    }

    double year() {
        return yearOf(version);
    }

    /** Whether it is older than GCC 14 and Clang 18, which brought {@code this auto}. */
    static boolean lacksOwnObject(String version) {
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

    /** For what it has built. */
    Map<String, String> programEnvironment() {
        Map<String, String> environment =
                new HashMap<>(Map.of("GLIBC_TUNABLES", Launch.STEADY_MALLOC, "LD_BIND_NOW", "1"));
        if (!libraries().isEmpty()) {
            environment.put(
                    "LD_LIBRARY_PATH", libraries().get(0) + ":" + libraries().get(1));
        }
        return environment;
    }

    String version() {
        return version;
    }

    Path program() {
        return program;
    }

    boolean isClang() {
        return version.contains("clang");
    }

    /** Check each index into an array. Unless it is strict, a compiler takes a class's last array for one of any length. */
    List<String> indexFlags() {
        if (!isClang()) {
            return List.of("-fsanitize=bounds-strict");
        }
        // Before version 15 Clang was strict, and had no flag for it.
        return year() > 2022
                ? List.of("-fsanitize=array-bounds", "-fstrict-flex-arrays=1")
                : List.of("-fsanitize=array-bounds");
    }

    /** Gold links in a third of the time that the default linker takes. */
    List<String> linkFlags() {
        List<String> flags = new ArrayList<>(sandbox.isLinux() ? List.of("-no-pie", "-ldl") : List.of());
        if (prefix.startsWith("/usr") && Files.isExecutable(Path.of("/usr/bin/ld.gold"))) {
            flags.add("-fuse-ld=gold");
        }
        return flags;
    }

    /** Where a compiler outside the system keeps the libraries that its programs need. */
    List<Path> libraries() {
        return prefix.equals(Path.of("/usr")) ? List.of() : List.of(prefix.resolve("lib64"), prefix.resolve("lib"));
    }

    /** Never returns a failure that a kill caused, which would be blamed on the code or on the dialect. */
    Sandbox.Finished run(List<String> arguments, List<Path> readable, Path scratch, int cpuSeconds) {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        // The real file behind clang++ is called clang, and would take itself for a C compiler.
        command.addAll(
                isClang()
                        ? List.of("--driver-mode=g++", "-ferror-limit=5", "-Qunused-arguments")
                        : List.of("-fmax-errors=5"));
        command.addAll(arguments);
        Sandbox.Finished finished = tool(command, readable, scratch, cpuSeconds);
        if (new Diagnostics(finished).stageWasKilled()) {
            finished = tool(command, readable, scratch, cpuSeconds);
        }
        Diagnostics diagnostics = new Diagnostics(finished);
        if (diagnostics.stageWasKilled() || finished.wasKilledFromOutside()) {
            throw diagnostics.machineFault();
        }
        return finished;
    }

    Sandbox.Finished tool(List<String> command, List<Path> readable, Path scratch, int cpuSeconds) {
        List<Path> visible = new ArrayList<>(readable);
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
        Map<String, String> environment =
                Map.of("PATH", prefix.resolve("bin") + ":/usr/bin:/bin", "TMPDIR", scratch.toString(), "LC_ALL", "C");
        long nanos = cpuSeconds * 1_000_000_000L;
        return sandbox.run(
                new Launch(command, visible, scratch, environment, MEMORY_BYTES, 64 << 20),
                new Budget(nanos, nanos, 1 << 20, MEMORY_BYTES),
                new byte[0]);
    }
}
