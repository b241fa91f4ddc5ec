package judge.language.python;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.model.Refusal;
import judge.sandbox.Sandbox;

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
    private static final String INSTALL =
            " Install Python 3." + OLDEST_MINOR + " or later, for example with: sudo apt install python3";

    /** A virtual environment has no standard library of its own, so the installation behind it is used. */
    private static final String QUESTION =
            "import sys; print(getattr(sys, '_base_executable', None) or sys.executable);"
                    + " print(getattr(sys, 'base_prefix', sys.prefix)); print('%d.%d.%d' % sys.version_info[:3]); del sys.path[0]; import os;"
                    + " folders = [os.path.join(p, '" + LIBRARY
                    + "') for p in os.environ.get('PYTHONPATH', '').split(os.pathsep) + sys.path if p];"
                    + " print(next((os.path.realpath(f) for f in folders if os.path.isfile(os.path.join(f, '__init__.py'))), '-'))";

    static Interpreter find(Sandbox sandbox) {
        if (!sandbox.canFork()) {
            throw new Refusal("Judging Python needs Linux or macOS. On Windows, run the judge inside WSL.");
        }
        String finding = "Python is not on the PATH.";
        for (String name : List.of("python3", "python")) {
            Path found = sandbox.find(name).orElse(null);
            if (found == null) {
                continue;
            }
            Sandbox.Finished asked = sandbox.runTrusted(List.of(found.toString(), "-E", "-c", QUESTION));
            List<String> lines = asked.output().lines().toList();
            if (!asked.succeeded() || lines.size() < 4) {
                finding = found + " does not run ("
                        + asked.measurement()
                                .printed()
                                .strip()
                                .lines()
                                .findFirst()
                                .orElse("no message") + ").";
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

    private static Interpreter of(Path command, List<String> answers, String programName) {
        Path reported = Path.of(answers.get(0));
        Path prefix = Path.of(answers.get(1));
        Path installed = prefix.resolve("bin").resolve(programName);
        try {
            return new Interpreter(
                    (Files.isExecutable(installed) ? installed : reported).toRealPath(),
                    prefix.toRealPath(),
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

    String howToGetLibrary() {
        return "Install it with: "
                + (command.equals(Path.of("/usr/bin/python3")) ? "sudo apt install python3-" + LIBRARY + ", or: " : "")
                + command.getFileName() + " -m pip install " + LIBRARY;
    }
}
