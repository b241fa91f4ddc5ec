package judge.engine.language.cpp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.language.CompileError;
import judge.engine.model.JudgeFault;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.sandbox.Measurement;
import judge.engine.sandbox.Platform;
import judge.engine.sandbox.Sandbox;

/** Reads what the compiler said. */
final class Diagnostics {
    static final String GET_NEWER = "The judge uses a newer one that is on the PATH, for example after: "
            + (Platform.current() == Platform.MAC ? "brew install gcc" : "sudo apt install clang-19");

    private static final Pattern AT_LINE =
            Pattern.compile("(?m)^" + Driver.FILE_NAME + ":(\\d+)(?::\\d+)?: +(?:fatal )?(?:error: |(?=sorry))(.*)$");
    private static final Pattern PLACE = Pattern.compile(Driver.FILE_NAME + "(?::(\\d{1,9}))?");
    private static final Pattern NO_HEADER = Pattern.compile("'?([^':]+)'?(: No such file.*| file not found)");
    /** On a line that does not quote the user's own words. */
    private static final Pattern MACHINE_FAULT =
            Pattern.compile("(?m)^(?!" + Driver.FILE_NAME + ":| ).*(No space left|Disk quota"
                    + "|Read-only file system|Input/output error|Too many open files|Resource temporarily unavailable"
                    + "|cannot execute|terminated with signal)");
    /** How g++, its linker and clang say that a hang-up, Ctrl-C or a kill ended one of their stages. */
    private static final Pattern STAGE_KILLED = Pattern.compile("(?m)^[^\\s:]+: [a-z ]*error: ("
            + "(Hangup|Interrupt|Killed|Terminated)(: \\d+)? signal terminated program"
            + "|ld terminated with signal (1|2|9|15) "
            + "|unable to execute command: (Hangup|Interrupt|Killed|Terminated))");

    private static final Pattern TOO_FAR_TO_LINK =
            Pattern.compile("relocation (overflow|truncated|\\S+ out of range)|(ADRP|reference) out of range");
    /** As in {@code [&](this auto&& self)}, of C++23. */
    private static final Pattern OWN_OBJECT = Pattern.compile("\\(\\s*this\\s+[A-Za-z_]");

    private static final Pattern NOT_IN_LIBRARY = Pattern.compile(
            "(is not a member of|in namespace) 'std|fatal error: '?(print|format|generator|flat_map|flat_set|mdspan|expected)\\b");
    private static final int SHOWN_LINES = 24;

    private final Sandbox.Finished finished;
    private final String output;

    Diagnostics(Sandbox.Finished finished) {
        this.finished = finished;
        this.output = finished.measurement().printed();
    }

    /** Whether the compiler outlived a stage, such as cc1plus, that someone other than the judge killed. */
    boolean stageWasKilled() {
        return finished.exitCode() != 0
                && finished.measurement().stop() == Measurement.Stop.NONE
                && STAGE_KILLED.matcher(output).find();
    }

    JudgeFault machineFault() {
        return new JudgeFault("The C++ compiler failed through a fault of this machine: " + output.strip());
    }

    /** Whether one of the user's names may have met one that only the judge's header brought in. */
    boolean suggestsNameClash() {
        return Stream.of("ambiguous", "redeclared as", "different kind of", "conflicting declaration")
                .anyMatch(output::contains);
    }

    /** The header that could not be included, if that was the fault. */
    Optional<String> missingHeader() {
        Matcher error = AT_LINE.matcher(output);
        Matcher header = NO_HEADER.matcher(error.find() ? error.group(2) : "");
        return header.matches() ? Optional.of(header.group(1)) : Optional.empty();
    }

    long line() {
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
    boolean wantsNewerCompiler(Source source) {
        return isNewerSyntax(source)
                || OWN_OBJECT.matcher(source.text()).find()
                || NOT_IN_LIBRARY.matcher(output).find();
    }

    CompileError error(Source source, String version) {
        Measurement.Stop stop = finished.measurement().stop();
        if (stop == Measurement.Stop.CPU || stop == Measurement.Stop.IDLE) {
            return CompileError.exhausted("time (" + CppCompiler.CPU_SECONDS + " s)");
        }
        if (stop == Measurement.Stop.MEMORY
                || Stream.of("out of memory", "memory exhausted", "File size limit")
                        .anyMatch(output::contains)) {
            return CompileError.exhausted("memory");
        }
        if (stop == Measurement.Stop.NONE
                && (finished.exitCode() > 128 || MACHINE_FAULT.matcher(output).find())) {
            throw machineFault();
        }
        if (line() == 0 && TOO_FAR_TO_LINK.matcher(output).find()) {
            return CompileError.tooLarge("The static arrays take more than 2 GB, far over the memory limit.");
        }
        Matcher error = AT_LINE.matcher(output);
        String headline = error.find()
                ? error.group(2)
                : output.lines()
                        .filter(line -> line.contains("error") || line.contains("undefined"))
                        .findFirst()
                        .map(line -> line.replaceFirst(".*?(error: |(?=undefined))", ""))
                        .orElse("the compiler gave up");
        boolean tooNew = isNewerSyntax(source) && CppCompiler.lacksOwnObject(version);
        long line = Math.min(line(), source.text().lines().count());
        String advice =
                tooNew ? ". This syntax is newer than the installed compiler, " + version + ". " + GET_NEWER : "";
        return CompileError.at(source, line, shortened(headline) + advice, details(source) + "\nfrom " + version);
    }

    /** The compiler cannot quote the user's lines, as it never saw their file, so they are put in here. */
    private String details(Source source) {
        List<String> lines = new ArrayList<>();
        for (String line : output.lines()
                .filter(one -> !one.matches("(In file included| +from |judge-driver| *\\d* \\|).*"))
                .limit(SHOWN_LINES)
                .toList()) {
            String placed = PLACE.matcher(line)
                    .replaceAll(found -> Matcher.quoteReplacement(
                            found.group(1) == null
                                    ? source.fileName()
                                    : source.place(Long.parseLong(found.group(1)))
                                            .toString()));
            // The compiler would name the first file for a function of any.
            if (!source.hasSeveralFiles() || !line.startsWith(Driver.FILE_NAME + ": ")) {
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
