package judge.language.python;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.model.Refusal;
import judge.sandbox.Sandbox;

/** The Python on the user's PATH, found behind any shim or virtual environment. */
record Interpreter(Path executable, Path prefix, String version) {
    private static final int OLDEST_MINOR = 8;
    private static final String INSTALL =
            " Install Python 3." + OLDEST_MINOR + " or later, for example with: sudo apt install python3";

    /** A virtual environment has no standard library of its own, so the installation behind it is used. */
    private static final String QUESTION =
            "import sys; print(getattr(sys, '_base_executable', None) or sys.executable);"
                    + " print(getattr(sys, 'base_prefix', sys.prefix)); print('%d.%d.%d' % sys.version_info[:3])";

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
            Sandbox.Finished asked = sandbox.runTrusted(List.of(found.toString(), "-E", "-s", "-c", QUESTION));
            List<String> lines = asked.output().lines().toList();
            if (!asked.succeeded() || lines.size() < 3) {
                finding = found + " does not run ("
                        + asked.measurement()
                                .printed()
                                .strip()
                                .lines()
                                .findFirst()
                                .orElse("no message") + ").";
                continue;
            }
            lines = lines.subList(lines.size() - 3, lines.size());
            String[] version = lines.get(2).split("\\.", -1);
            if (version[0].equals("3") && Integer.parseInt(version[1]) >= OLDEST_MINOR) {
                return of(Path.of(lines.get(0)), Path.of(lines.get(1)), "python3." + version[1], lines.get(2));
            }
            finding = found + " is Python " + lines.get(2) + ".";
        }
        throw new Refusal(finding + INSTALL);
    }

    private static Interpreter of(Path reported, Path prefix, String programName, String version) {
        Path installed = prefix.resolve("bin").resolve(programName);
        try {
            return new Interpreter(
                    (Files.isExecutable(installed) ? installed : reported).toRealPath(), prefix.toRealPath(), version);
        } catch (IOException e) {
            throw new Refusal("Python names " + reported + " as its program, but that cannot be read." + INSTALL, e);
        }
    }

    List<Path> files() {
        return List.of(executable, prefix.resolve("lib"), prefix.resolve("lib64"));
    }
}
