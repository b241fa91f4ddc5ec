package judge.platform.cli;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.sandbox.Platform;

/** Writes commands so that the user's shell reads their words back unchanged. */
public enum Shell {
    POSIX,
    CMD,
    POWERSHELL;

    /** The one that the judge was started from. */
    public static Shell current() {
        if (Platform.current() != Platform.WINDOWS) {
            return POSIX;
        }
        // A cmd that was started for judge.cmd alone is not the user's shell.
        boolean passing = String.valueOf(System.getenv("JUDGE_CMD_LINE")).matches("(?is).*?\\s/c\\b.*");
        Optional<ProcessHandle> parent = ProcessHandle.current().parent();
        for (int depth = 0;
                depth < 3 && parent.isPresent();
                depth++, parent = parent.get().parent()) {
            String program = parent.get().info().command().orElse("").toLowerCase(Locale.ROOT);
            if (program.matches(".*\\\\(powershell|pwsh)\\.exe")) {
                return POWERSHELL;
            }
            if (program.endsWith("\\cmd.exe") && !passing) {
                return CMD;
            }
        }
        return System.getenv("MSYSTEM") != null ? POSIX : CMD;
    }

    /** How the user calls the judge, with these words after it. */
    public static String judge(String... words) {
        Shell shell = current();
        String launcher = System.getProperty("judge.launcher");
        String classPath = System.getProperty("java.class.path");
        List<String> all = new ArrayList<>(
                launcher != null
                        ? List.of(shell == POSIX ? launcher : shortened(launcher))
                        : classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator)
                                ? List.of("java", "-jar", classPath)
                                : List.of("judge"));
        Collections.addAll(all, words);
        return shell.command(all);
    }

    private static String shortened(String launcher) {
        Path here = Path.of("").toAbsolutePath();
        Path path = Path.of(launcher);
        return (path.startsWith(here) ? ".\\" + here.relativize(path) : launcher).replaceFirst("(?i)\\.cmd$", "");
    }

    public String command(List<String> words) {
        String program = words.get(0);
        List<String> rest = words.subList(1, words.size());
        if (this != POWERSHELL) {
            return words.stream().map(this::quoted).collect(joining(" "));
        }
        String call = isBare(program) ? program : "& " + quoted(program);
        // Each version passes quotes on in its own way, and a batch file reads & and the like again. After --% none
        // does.
        boolean verbatim = rest.stream().anyMatch(word -> !word.matches("[^\"&|<>^()%]*[^\"&|<>^()%\\\\]"));
        return Stream.concat(
                        verbatim ? Stream.of(call, "--%") : Stream.of(call),
                        rest.stream().map((verbatim ? CMD : this)::quoted))
                .collect(joining(" "));
    }

    /** Windows' shells have no way to pass a line break, or to keep %NAME% from being filled in. */
    public boolean canPass(String word) {
        return this == POSIX || !word.matches("(?s).*([\\r\\n]|%.*%).*");
    }

    public String setting(String variable, String value) {
        return switch (this) {
            case POSIX -> "export " + variable + "=" + quoted(value);
            case CMD -> "set \"" + variable + "=" + value + "\"";
            case POWERSHELL -> "$env:" + variable + " = " + inPowerShellsQuotes(value);
        };
    }

    private boolean isBare(String word) {
        return word.matches(
                this == POSIX ? "-|(--[a-z-]+=|--?)?[\\w./][\\w./+-]*" : "-|--?[a-z-]+|[\\w./\\\\][\\w./\\\\:+-]*");
    }

    private String quoted(String word) {
        if (isBare(word)) {
            return word;
        }
        return switch (this) {
            case POSIX -> "'" + word.replace("'", "'\\''") + "'";
            // A doubled quote keeps cmd inside the quotes. Backslashes count only before a quote.
            case CMD -> '"' + word.replaceAll("(\\\\+)(?=\"|\\z)", "$1$1").replace("\"", "\"\"") + '"';
            case POWERSHELL -> inPowerShellsQuotes(word);
        };
    }

    /** It takes typographic quotes for plain ones. */
    private static String inPowerShellsQuotes(String word) {
        return "'" + word.replaceAll("['\u2018-\u201B]", "$0$0") + "'";
    }
}
