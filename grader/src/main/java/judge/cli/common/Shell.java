package judge.cli.common;

import java.io.File;

/** Writes words so that a POSIX shell reads them back unchanged. */
public final class Shell {
    private Shell() {}

    public static String quoted(String word) {
        return word.matches("[\\w./][\\w./+-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** How the user calls the judge, for commands that they are meant to paste. */
    public static String judge() {
        String launcher = System.getProperty("judge.launcher");
        String classPath = System.getProperty("java.class.path");
        return launcher != null
                ? quoted(launcher)
                : classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator)
                        ? "java -jar " + quoted(classPath)
                        : "judge";
    }
}
