package judge.engine.language.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Launch;
import judge.engine.sandbox.Platform;
import judge.engine.sandbox.Sandbox;

/**
 * The Python on the user's PATH, found behind any shim or virtual environment.
 *
 * @param library the folder of {@code sortedcontainers}, if it has that
 * @param command how the user starts it
 */
record Interpreter(Path executable, Path prefix, String version, Optional<Path> library, Path command) {
    /** The one package beside the standard library that LeetCode offers and solutions count on. */
    static final String LIBRARY = "sortedcontainers";

    private static final int OLDEST_MINOR = 8;
    private static final String INSTALL = " Install Python 3." + OLDEST_MINOR + " or later, for example with: "
            + Platform.current()
                    .pick("sudo apt install python3", "xcode-select --install", "winget install Python.Python.3.13");
    /** The status of a command that Windows does not know, which the Store's stand-in for Python gives too. */
    private static final int NOT_INSTALLED = 9009;

    /** A virtual environment has no standard library of its own, so the installation behind it is used. */
    private static final String QUESTION = "import sys; getattr(sys.stdout, 'reconfigure', dict)(encoding='utf-8');"
            + " print(getattr(sys, '_base_executable', None) or sys.executable);"
            + " print(getattr(sys, 'base_prefix', sys.prefix)); print('%d.%d.%d' % sys.version_info[:3]); del sys.path[0]; import os;"
            + " folders = [os.path.join(p, '" + LIBRARY
            + "') for p in os.environ.get('PYTHONPATH', '').split(os.pathsep) + sys.path if p];"
            + " print(next((os.path.realpath(f) for f in folders if os.path.isfile(os.path.join(f, '__init__.py'))), '-'))";

    static Interpreter find(Sandbox sandbox) {
        String finding = "Python is not on the PATH.";
        for (Path found : candidates(sandbox)) {
            // On standard input, since on Windows a shim may be a batch file, which would garble it as an argument.
            Sandbox.Finished asked = sandbox.runTrusted(List.of(found.toString(), "-E", "-"), QUESTION.getBytes(UTF_8));
            List<String> lines = asked.output().lines().toList();
            if (asked.exitCode() == NOT_INSTALLED) {
                finding = found + " is not Python, but only points to the Microsoft Store.";
                continue;
            }
            if (!asked.succeeded() || lines.size() < 4) {
                String printed = asked.measurement().printed().strip();
                finding =
                        found + " does not run (" + printed.lines().findFirst().orElse("no message") + ").";
                continue;
            }
            lines = lines.subList(lines.size() - 4, lines.size());
            String[] version = lines.get(2).split("\\.", -1);
            if (version[0].equals("3") && Integer.parseInt(version[1]) >= OLDEST_MINOR) {
                return of(found, lines, "python3." + version[1]);
            }
            finding = found + " is Python " + lines.get(2) + ".";
        }
        throw new Refusal(finding + INSTALL);
    }

    /** On Windows the Store's stand-in may come before a real one, and python.org's installer leaves only py on the PATH. */
    private static List<Path> candidates(Sandbox sandbox) {
        return sandbox.canFork()
                ? Stream.of("python3", "python")
                        .flatMap(name -> sandbox.find(name).stream())
                        .toList()
                : Stream.of("python", "py", "python3")
                        .flatMap(name -> sandbox.findAll(name).stream())
                        .toList();
    }

    private static Interpreter of(Path command, List<String> answers, String programName) {
        Path reported = Path.of(answers.get(0));
        Path prefix = Path.of(answers.get(1));
        Path installed = prefix.resolve("bin").resolve(programName);
        try {
            // The Store's Python is behind a kind of link that Java cannot follow.
            boolean asReported = Platform.current() == Platform.WINDOWS;
            return new Interpreter(
                    asReported ? reported : (Files.isExecutable(installed) ? installed : reported).toRealPath(),
                    asReported ? prefix : prefix.toRealPath(),
                    answers.get(2),
                    Optional.of(answers.get(3))
                            .filter(folder -> !folder.equals("-"))
                            .map(Path::of),
                    command);
        } catch (IOException e) {
            throw new Refusal("Python names " + reported + " as its program, but that cannot be read." + INSTALL, e);
        }
    }

    List<Path> files() {
        List<Path> files = new ArrayList<>(List.of(executable, prefix.resolve("lib"), prefix.resolve("lib64")));
        library.ifPresent(files::add);
        return files;
    }

    Map<String, String> environment() {
        // A fixed hash seed gives sets the same order on every run, and so the same verdict.
        Map<String, String> environment = new HashMap<>(
                Map.of("PYTHONHASHSEED", "0", "GLIBC_TUNABLES", Launch.STEADY_MALLOC, "LC_ALL", "C.UTF-8"));
        if (Platform.current() == Platform.WINDOWS) {
            // Anaconda's Python finds its libraries by the PATH.
            environment.put("PATH", prefix + ";" + prefix.resolve("Library/bin"));
            environment.put("TEMP", System.getProperty("java.io.tmpdir"));
        }
        return environment;
    }

    String howToGetLibrary() {
        return "Install it with: "
                + (command.equals(Path.of("/usr/bin/python3")) ? "sudo apt install python3-" + LIBRARY + ", or: " : "")
                + command.getFileName() + " -m pip install " + LIBRARY;
    }
}
