package judge.engine.judging;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import judge.engine.language.Language;
import judge.engine.language.Outcome;
import judge.engine.language.SourceFiles;
import judge.engine.model.Lists;
import judge.engine.model.Notation;
import judge.engine.model.Points;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;

/**
 * The result of judging a submission.
 *
 * @param cause the message without the line
 * @param details the compiler's output, or the user's lines that led to the failure
 * @param remarks choices that the judge made and the user should know of
 */
public record Judgement(
        Language.CompileRequest request,
        Verdict verdict,
        String cause,
        String message,
        String details,
        List<GroupResult> groups,
        List<Note> remarks) {
    /** A fact, and what someone who can submit again might do about it, which may be empty. */
    public record Note(String fact, String advice) {
        Note(String fact) {
            this(fact, "");
        }
    }

    /** For a submission that no case could be run on. */
    static Judgement unrun(Language.CompileRequest request, Outcome failure) {
        Source source = request.source();
        List<Note> notes = failure.verdict() != Verdict.CE
                ? List.of()
                : SourceFiles.mistakenFor(source).stream()
                        .map(seeming -> new Note(
                                "This was sent as " + source.language().title() + ", but looks like " + seeming.title()
                                        + ".",
                                "Choose that language, and send it again."))
                        .toList();
        return new Judgement(
                request, failure.verdict(), failure.cause(), failure.message(), failure.details(), List.of(), notes);
    }

    static Outcome fault(String message) {
        return Outcome.failed(Verdict.JE, message, "", Outcome.Usage.NONE);
    }

    /** {@code notes} are told whether any case failed. */
    static Judgement of(
            Language.CompileRequest request, Map<String, GroupResult> byName, Function<Boolean, List<Note>> notes) {
        List<GroupResult> groups = new ArrayList<>();
        boolean failed = false;
        for (GroupResult group : byName.values()) {
            if (group.verdict() == Verdict.CE) {
                return unrun(request, group.firstFailure().orElseThrow().outcome());
            }
            if (group.earnsTooMuch()) {
                return unrun(
                        request,
                        fault("The validator gave the group '" + group.group().name()
                                + "', or one of its cases, more points than it has"));
            }
            if (!group.cases().isEmpty()) {
                groups.add(group.among(byName));
                failed |= group.verdict() != Verdict.AC;
            }
        }
        return decided(request, groups, notes.apply(failed));
    }

    /** The verdict is that of the first failing case, unless the judge itself failed on any: then no score can be trusted. */
    private static Judgement decided(Language.CompileRequest request, List<GroupResult> groups, List<Note> notes) {
        Judgement accepted = new Judgement(request, Verdict.AC, "", "", "", groups, notes);
        CaseResult failure = accepted.failure().orElse(null);
        if (failure == null) {
            String passed = accepted.isPartlyChecked()
                    ? accepted.title()
                    : "Passed " + Notation.count(accepted.cases().size(), "case");
            return new Judgement(request, Verdict.AC, "", passed, "", groups, notes);
        }
        String details = failure.outcome().details();
        return new Judgement(request, failure.verdict(), failure.cause(), failure.message(), details, groups, notes);
    }

    public Judgement noting(String fact) {
        return new Judgement(request, verdict, cause, message, details, groups, Lists.plus(remarks, new Note(fact)));
    }

    /** Each remark with its advice. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (Note note : remarks) {
            notes.add((note.fact() + " " + note.advice()).strip());
        }
        return notes;
    }

    /** Whether it passed every case of a problem whose cases cannot vouch for it. */
    public boolean isPartlyChecked() {
        return verdict == Verdict.AC && problem().listing().isPartial();
    }

    /** The verdict in words. */
    public String title() {
        if (!isPartlyChecked()) {
            return verdict.title();
        }
        // An example is a case of two groups.
        return "Passed "
                + Notation.count(
                        cases().stream()
                                .map(result -> result.testCase().arguments())
                                .distinct()
                                .count(),
                        "case")
                + ", partly checked";
    }

    public Problem problem() {
        return request.problem();
    }

    public List<CaseResult> cases() {
        List<CaseResult> cases = new ArrayList<>();
        for (GroupResult group : groups) {
            cases.addAll(group.cases());
        }
        return cases;
    }

    /** The case that decides the verdict. */
    public Optional<CaseResult> failure() {
        CaseResult deciding = null;
        for (CaseResult result : cases()) {
            if (deciding == null
                    ? !result.passed()
                    : result.verdict() == Verdict.JE && !problem().isUnconfirmed(result.testCase())) {
                deciding = result;
            }
        }
        return Optional.ofNullable(deciding);
    }

    public Points score() {
        double score = 0;
        for (GroupResult group : groups) {
            score += group.score();
        }
        return Points.of(score);
    }

    /** The CPU time of the slowest case. */
    public long cpuNanos() {
        long most = 0;
        for (CaseResult result : cases()) {
            most = Math.max(most, result.outcome().usage().cpuNanos());
        }
        return most;
    }

    public long memoryBytes() {
        long most = 0;
        for (CaseResult result : cases()) {
            most = Math.max(most, result.outcome().usage().memoryBytes());
        }
        return most;
    }
}
