package judge.engine.judging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.language.CompileError;
import judge.engine.language.Standalone;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.OutputRules;
import judge.engine.model.Refusal;
import judge.engine.model.text.Digests;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Budget;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Launch;
import judge.engine.sandbox.Measurement;
import judge.engine.sandbox.Sandbox;

/** A package's output validator, run in the sandbox by the protocol of ICPC and Kattis. */
final class Validator {
    private static final int ACCEPTS = 42;
    private static final int REJECTS = 43;
    private static final long DATA_BYTES = 8L << 30;
    private static final long STACK_BYTES = 256 << 20;
    private static final int LONGEST_MESSAGE = 500;

    private final Problem problem;
    private final Sandbox sandbox;
    private final Limits limits;
    private final Standalone program;

    /** It is built in the cache, from a copy, since the sandbox cannot read into a jar or a private folder. */
    Validator(Problem problem, Judge judge, Sandbox sandbox, Limits limits) {
        Judge.refuse(judge.objectionToChecker(problem));
        this.problem = problem;
        this.sandbox = sandbox;
        this.limits = limits;
        Map<String, String> files = CheckerFiles.read(problem.folder());
        Path copy = sandbox.folders().secretCache("validators").resolve(Digests.of(files.toString()));
        files.forEach((name, text) -> keep(copy, name, text));
        Path folder = copy.resolve(CheckerFiles.VALIDATOR);
        LanguageId language = Stream.of(LanguageId.values())
                .filter(one -> !Standalone.sources(folder, one).isEmpty())
                .findFirst()
                .orElseThrow(() -> new Refusal(place() + " has no source in "
                        + Notation.listed(LanguageId.titles(LanguageId.basic()::contains), "or") + "."));
        try {
            this.program = judge.language(language).standalone(folder);
        } catch (CompileError e) {
            throw new Refusal(
                    (place() + " does not compile. " + e.headline()).strip() + ("\n" + e.details()).stripTrailing(), e);
        }
    }

    private static void keep(Path copy, String name, String text) {
        Path file = copy.resolve(name);
        if (!Files.exists(file) || !TextFiles.read(file).equals(text)) {
            TextFiles.write(file, text);
        }
        for (Path inner = file; inner != null && inner.startsWith(copy); inner = inner.getParent()) {
            Folders.share(inner);
        }
    }

    private Path place() {
        return problem.folder().resolve(CheckerFiles.VALIDATOR);
    }

    /** What it writes for the judges is in the reason only {@code forOwner}. */
    CheckerResult check(Case one, String output, boolean forOwner) {
        Path scratch = sandbox.folders().scratch();
        try {
            List<String> command = new ArrayList<>(program.command());
            command.add(Folders.write(
                            scratch.resolve("case.in"),
                            one.arguments().get(0).asText().getBytes(UTF_8))
                    .toString());
            command.add(Folders.write(
                            scratch.resolve("case.ans"), one.expected().asText().getBytes(UTF_8))
                    .toString());
            command.add(scratch + "/");
            command.addAll(problem.comparison().argumentsFor(one));
            Sandbox.Finished finished = sandbox.run(
                    new Launch(command, program.readable(), scratch, program.environment(), DATA_BYTES, STACK_BYTES),
                    new Budget(limits.cpuNanos(), limits.cpuNanos(), Limits.OUTPUT_BYTES, 2 * limits.memoryBytes()),
                    output.getBytes(UTF_8));
            boolean ended = finished.measurement().stop() == Measurement.Stop.NONE;
            if (ended && finished.exitCode() == ACCEPTS) {
                return new CheckerResult(Optional.empty(), credit(one, scratch), "");
            }
            if (ended && finished.exitCode() == REJECTS) {
                Optional<String> forJudges = message(scratch, "judgemessage.txt");
                return new CheckerResult(
                        message(scratch, "teammessage.txt")
                                .or(() -> forJudges.filter(any -> forOwner))
                                .or(() -> Optional.of("the validator rejects it")),
                        Credit.FULL,
                        forJudges.orElse(""));
            }
            String ending = ended
                    ? " ended with status " + finished.exitCode() + ", where 42 accepts and 43 rejects."
                    : " ran out of time or memory.";
            String said = message(scratch, "teammessage.txt")
                    .or(() -> message(scratch, "judgemessage.txt"))
                    .orElse(brief(finished.measurement().printed()));
            throw new Refusal((place() + ending + " " + said).strip());
        } finally {
            sandbox.folders().discard(scratch);
        }
    }

    /** A score counts only where the case's group goes by its cases' scores. */
    private Credit credit(Case one, Path feedback) {
        if (problem.groups().stream()
                .noneMatch(group -> group.name().equals(one.group())
                        && group.aggregation() != Group.Aggregation.ALL
                        && group.points() > 0)) {
            return Credit.FULL;
        }
        Optional<String> share = said(feedback.resolve("score_multiplier.txt"));
        Optional<String> points = said(feedback.resolve("score.txt"));
        if (share.isPresent() && points.isPresent()) {
            throw new Refusal(place() + " wrote both score.txt and score_multiplier.txt.");
        }
        String stated = share.or(() -> points).orElse("1");
        double amount = stated.matches(OutputRules.NUMBER) ? Double.parseDouble(stated) : -1;
        if (amount < 0 || amount > (points.isPresent() ? Double.MAX_VALUE : 1)) {
            throw new Refusal(place() + " gave the score '" + stated + "', which is no number "
                    + (points.isPresent() ? "from 0 up." : "from 0 to 1."));
        }
        return new Credit(amount, points.isEmpty());
    }

    private static Optional<String> message(Path feedback, String name) {
        return said(feedback.resolve(name)).filter(text -> !text.isEmpty());
    }

    /** A link that it left could name any of the owner's files. */
    private static Optional<String> said(Path file) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(brief(new String(in.readNBytes(4 * LONGEST_MESSAGE), UTF_8)));
        } catch (IOException unreadable) {
            return Optional.of("");
        }
    }

    private static String brief(String text) {
        return Notation.shortened(text.strip().replaceAll("\\s+", " "), LONGEST_MESSAGE);
    }
}
