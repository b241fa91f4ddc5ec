package judge.cli;

/** Writes words so that a POSIX shell reads them back unchanged. */
final class Shell {
    private Shell() {}

    static String quoted(String word) {
        return word.matches("[\\w./][\\w./+-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
