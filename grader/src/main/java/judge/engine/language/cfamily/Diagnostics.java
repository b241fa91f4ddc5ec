package judge.engine.language.cfamily;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.language.CompileError;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.sandbox.Platform;
import judge.engine.sandbox.Sandbox;

/** Reads what the compiler said. */
public final class Diagnostics {
    public static final String GET_NEWER = "The judge uses a newer one that is on the PATH, for example after: "
            + (Platform.current() == Platform.MAC ? "brew install gcc" : "sudo apt install clang-19");

    /** What the compiler takes for the name of the file, below the user's code. */
    public static final String DRIVER = "judge-driver";

    /** Before a name of the user's that had to be changed. No message shows it. */
    public static final String OWN_PREFIX = "judge_own_";

    private static final String FILE_NAME = "solution\\.c(?:pp)?";
    private static final Pattern AT_LINE =
            Pattern.compile("(?m)^" + FILE_NAME + ":(\\d+)(?::\\d+)?: +(?:fatal )?(?:error: |(?=sorry))(.*)$");
    private static final Pattern PLACE = Pattern.compile(FILE_NAME + "(?::(\\d{1,9}))?");
    private static final Pattern NO_HEADER = Pattern.compile("'?([^':]+)'?(: No such file.*| file not found)");
    /** As in {@code [&](this auto&& self)}, of C++23. */
    private static final Pattern OWN_OBJECT = Pattern.compile("\\(\\s*this\\s+[A-Za-z_]");

    private static final Pattern NOT_IN_LIBRARY = Pattern.compile(
            "(is not a member of|in namespace) 'std|fatal error: '?(print|format|generator|flat_map|flat_set|mdspan|expected)\\b");
    private static final int SHOWN_LINES = 24;

    private final Sandbox.Finished finished;
    private final String output;

    public Diagnostics(Sandbox.Finished finished) {
        this.finished = finished;
        this.output = finished.measurement().printed().replace(OWN_PREFIX, "");
    }

    /** Whether one of the user's names may have met one that only the judge's header brought in. */
    public boolean suggestsNameClash() {
        return Stream.of(
                        "ambiguous",
                        "redeclared as",
                        "different kind of",
                        "conflicting declaration",
                        "conflicting types",
                        "static declaration of")
                .anyMatch(output::contains);
    }

    /** The header that could not be included, if that was the fault. */
    public Optional<String> missingHeader() {
        Matcher error = AT_LINE.matcher(output);
        Matcher header = NO_HEADER.matcher(error.find() ? error.group(2) : "");
        return header.matches() ? Optional.of(header.group(1)) : Optional.empty();
    }

    public long line() {
        Matcher error = AT_LINE.matcher(output);
        return error.find() ? Long.parseLong(error.group(1)) : 0;
    }

    private boolean isNewerSyntax(Source source) {
        Matcher error = AT_LINE.matcher(output);
        return error.find()
                && (OWN_OBJECT.matcher(source.line(line())).find()
                        || error.group(2).contains("sorry")
                        || error.group(2).contains("only available with"));
    }

    /** Whether a newer compiler or its library may well have what this one lacked. */
    public boolean wantsNewerCompiler(Source source) {
        return isNewerSyntax(source)
                || OWN_OBJECT.matcher(source.text()).find()
                || NOT_IN_LIBRARY.matcher(output).find();
    }

    /** The line of the driver that is at fault, if none of the user's is; otherwise 0. */
    public long driverLine() {
        Matcher error = Pattern.compile("(?m)^" + DRIVER + ":(\\d{1,9}):\\d+: (error|note: in expansion)")
                .matcher(output);
        return line() == 0 && error.find() ? Long.parseLong(error.group(1)) : 0;
    }

    /** A note on the first function that the compiler saw could end without a return; empty if there is none. */
    public String missingReturn(Source source) {
        Matcher warning = Pattern.compile("(?m)^" + FILE_NAME
                        + ":(\\d{1,9}):.*(control reaches end|does not return a value|no return statement)")
                .matcher(output);
        return warning.find()
                ? "The function that ends at " + source.where(Long.parseLong(warning.group(1)))
                        + " can end without a return, and its result is then arbitrary."
                : "";
    }

    public CompileError error(Source source, CCompiler compiler) throws CompileError {
        compiler.toolbox().requireAMistake(finished);
        String version = compiler.version();
        Matcher error = AT_LINE.matcher(output);
        String headline = error.find()
                ? error.group(2)
                : output.lines()
                        .filter(line -> line.contains("error") || line.contains("undefined"))
                        .findFirst()
                        .map(line -> line.replaceFirst(".*?(error: |(?=undefined))", ""))
                        .orElse("the compiler gave up");
        boolean tooNew = isNewerSyntax(source) && CCompiler.lacksOwnObject(version);
        long line = Math.min(line(), source.text().lines().count());
        String advice =
                tooNew ? ". This syntax is newer than the installed compiler, " + version + ". " + GET_NEWER : "";
        return CompileError.at(source, line, shortened(headline) + advice, details(source) + "\nfrom " + version);
    }

    /** The compiler cannot quote the user's lines, as it never saw their file, so they are put in here. */
    private String details(Source source) {
        List<String> lines = new ArrayList<>();
        for (String line : output.lines()
                .filter(one -> !one.matches("(In file included| +from |" + DRIVER + "| *\\d* \\||\\S+ warning: ).*"))
                .limit(SHOWN_LINES)
                .toList()) {
            String placed = PLACE.matcher(line)
                    .replaceAll(found -> Matcher.quoteReplacement(
                            found.group(1) == null
                                    ? source.fileName()
                                    : source.place(Long.parseLong(found.group(1)))
                                            .toString()));
            // The compiler would name the first file for a function of any.
            if (!source.hasSeveralFiles() || !line.matches(FILE_NAME + ": .*")) {
                lines.add(shortened(placed.replace("judge_user::", "")));
            }
            Matcher error = AT_LINE.matcher(line);
            if (error.matches()) {
                lines.add("    "
                        + shortened(source.line(Long.parseLong(error.group(1))).strip()));
            }
        }
        return String.join("\n", lines);
    }

    private static String shortened(String line) {
        return Notation.shortened(line, 240);
    }
}
