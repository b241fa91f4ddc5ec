package judge.engine.language;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;

/** A source cannot be run. The message is one line; the details are what the compiler said. */
public final class CompileError extends Exception {
    private final long line;
    private final String reason;
    private final String details;
    private final Kind kind;

    private enum Kind {
        MISTAKE,
        EXHAUSTION,
        TOO_LARGE
    }

    public CompileError(String message, String details) {
        this(0, message, details);
    }

    /** The line is 0 where there is none. */
    public CompileError(long line, String reason, String details) {
        this(line, reason, details, Kind.MISTAKE);
    }

    private CompileError(long line, String reason, String details, Kind kind) {
        super(headline(line, "line " + line, reason));
        this.line = line;
        this.reason = reason;
        this.details = details;
        this.kind = kind;
    }

    private static String headline(long line, String where, String reason) {
        return (line > 0 ? "L" + where.substring(1) + ": " : "") + reason;
    }

    /** An error at a line of the user's file, with its likely cause where the line tells it. */
    public static CompileError at(Source source, long line, String message, String details) {
        String text = source.line(line).strip();
        if (PastedText.isProse(text, source.language())) {
            return new CompileError(
                    "L" + source.where(line).substring(1) + " is not code: \""
                            + Notation.shortened(text, 70)
                            + "\". Remove the text around the code, or make it a comment.",
                    details);
        }
        String hint = PastedText.hasCurlyPunctuation(text, source.language())
                ? " The line has typographic or full-width punctuation, as word processors insert: type it again in an editor."
                : "";
        return new CompileError(line, message + (hint.isEmpty() ? "" : "." + hint), details);
    }

    public static CompileError missingMethod(Language.CompileRequest request, String expected, List<String> found) {
        if (request.problem().isProgram()) {
            return new CompileError(
                    "This problem needs a whole program that reads standard input, but the file has no main.", "");
        }
        String where = request.wantedClass().isEmpty() ? "" : " in a class named " + request.wantedClass();
        String what = request.problem().signature().written().isClass()
                ? "class " + request.problem().signature().name()
                : "method " + expected;
        return new CompileError("There is no " + what + where + ".", expectedAndFound(expected, found));
    }

    /** For a language in which what the problem asks for is free functions, even where others have a class. */
    public static CompileError missingFunction(Language.CompileRequest request, String expected, List<String> found) {
        return request.problem().isProgram()
                ? missingMethod(request, expected, found)
                : new CompileError("There is no function " + expected + ".", expectedAndFound(expected, found));
    }

    /** For a class that lacks its constructor or a method, or has it with other types. */
    public static CompileError missingMember(
            Language.CompileRequest request, Signature member, String declaration, List<String> found) {
        Signature whole = request.problem().signature().written();
        String expected = whole.asMember(member, declaration);
        return new CompileError(
                "The class " + whole.name() + " has no " + (whole.isConstructedBy(member) ? "constructor " : "method ")
                        + expected + ".",
                expectedAndFound(expected, found));
    }

    /** For what a worker finds missing. {@code lacking} is a member's place in its class, and otherwise the whole is missing. */
    public static CompileError missing(
            Language.CompileRequest request,
            Value lacking,
            Function<Signature, String> declaration,
            List<String> found) {
        Signature whole = request.problem().signature().written();
        if (lacking instanceof Value.Int place
                && place.value() >= 0
                && place.value() < whole.members().size()) {
            Signature member = whole.members().get((int) place.value());
            return missingMember(request, member, declaration.apply(member), found);
        }
        return missingMethod(request, whole.isClass() ? "class " + whole.name() : declaration.apply(whole), found);
    }

    private static String expectedAndFound(String expected, List<String> found) {
        return "Expected: " + expected + "\nFound:    "
                + (found.isEmpty()
                        ? "no methods"
                        : String.join("\n          ", found.subList(0, Math.min(found.size(), 12))));
    }

    public static CompileError thirdParty(String library, long line, LanguageId language) {
        return new CompileError(
                line,
                library + " is not available. Only " + language.title()
                        + "'s standard library is, so write the solution without it. If it is a file of your own, submit the folder that holds both.",
                "");
    }

    public static CompileError twoClasses(Source source, String name, long firstLine, long secondLine) {
        String where = source.hasSeveralFiles()
                ? source.where(firstLine) + " and " + source.where(secondLine)
                : "lines " + firstLine + " and " + secondLine;
        return new CompileError("Two classes are named " + name + ", at " + where + ". Rename or remove one.", "");
    }

    public static CompileError exhausted(String what) {
        return new CompileError(
                0,
                "The compiler ran out of " + what + " on this file. Simplify its most deeply nested or recursive part.",
                "",
                Kind.EXHAUSTION);
    }

    /** For a program that is sound, but needs too much memory even to be built. */
    public static CompileError tooLarge(String reason) {
        return new CompileError(0, reason, "", Kind.TOO_LARGE);
    }

    public Verdict verdict() {
        return kind == Kind.TOO_LARGE ? Verdict.MLE : Verdict.CE;
    }

    /** Whether the compiler gave out, and so cannot be used again. */
    public boolean isExhaustion() {
        return kind == Kind.EXHAUSTION;
    }

    public long line() {
        return line;
    }

    /** The headline without its line. */
    public String reason() {
        return reason;
    }

    public String headline() {
        return requireNonNull(getMessage());
    }

    /** With the file's name, where the source has several. */
    public String headline(Source source) {
        return headline(line, source.where(line), reason);
    }

    public String details() {
        return details;
    }
}
