package judge.engine.language.rust;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.language.CompileError;
import judge.engine.model.Notation;
import judge.engine.model.Source;

/** Reads what rustc said. */
record RustErrors(String said) {
    private static final Pattern ERROR =
            Pattern.compile("(?m)^error(?:\\[\\w+])?: (.*)\n(?:(?!error).*\n){0,8}? *--> (\\S+?):(\\d{1,9}):\\d+");
    private static final Pattern PLACE = Pattern.compile("\\S*solution\\.rs:(\\d{1,9}):\\d+");
    private static final Pattern NO_CRATE = Pattern.compile(
            "(?:can't find crate for|unresolved import|undeclared crate or module|unlinked crate|cannot find module or crate) `(\\w+)");
    private static final int SHOWN_LINES = 30;

    private Optional<MatchResult> firstIn(String file) {
        return ERROR.matcher(said)
                .results()
                .filter(error -> error.group(2).endsWith(file))
                .findFirst();
    }

    boolean wantsNewerEdition() {
        return said.contains("in Rust 2024 or later");
    }

    /** The line of the driver that is at fault, if none of the user's is; otherwise 0. */
    long driverLine() {
        return firstIn(Rustc.FILE_NAME).isPresent()
                ? 0
                : firstIn(Rustc.DRIVER)
                        .map(error -> Long.parseLong(error.group(3)))
                        .orElse(0L);
    }

    CompileError error(Source source, String version) {
        Optional<MatchResult> first = firstIn(Rustc.FILE_NAME);
        long line = Math.min(
                first.map(error -> Long.parseLong(error.group(3))).orElse(0L),
                source.text().lines().count());
        String headline = first.map(error -> error.group(1))
                .orElse(said.lines().findFirst().orElse("the compiler gave up").replaceFirst("^error\\S* ", ""));
        Matcher crate = NO_CRATE.matcher(headline);
        if (crate.find()
                && !crate.group(1).matches("std|core|crate|super|self|[A-Z].*")
                && source.text().matches("(?s).*\\b(use|crate) " + crate.group(1) + "\\b.*")) {
            return CompileError.thirdParty(crate.group(1), line, source.language());
        }
        String advice =
                headline.contains("unstable") ? ". This may be newer than the installed compiler, " + version : "";
        return CompileError.at(
                source, line, Notation.shortened(headline, 240) + advice, details(source) + "\nfrom " + version);
    }

    /** With several files the numbers in the margin count through them all, so they are left out. */
    private String details(Source source) {
        return Stream.of(said.split("\n\n", -1))
                .filter(error ->
                        !error.contains(Rustc.DRIVER) && !error.matches("(?s)(error: aborting|Some errors|For more).*"))
                .flatMap(String::lines)
                .limit(SHOWN_LINES)
                .map(line -> PLACE.matcher(line)
                        .replaceAll(place -> Matcher.quoteReplacement(
                                source.place(Long.parseLong(place.group(1))).toString())))
                .map(line -> source.hasSeveralFiles() ? line.replaceFirst("^[ \\d]*\\|", "  |") : line)
                .map(line -> Notation.shortened(line, 240))
                .collect(joining("\n"));
    }
}
