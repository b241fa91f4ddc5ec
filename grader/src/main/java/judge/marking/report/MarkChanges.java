package judge.marking.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.engine.model.Notation;
import judge.engine.sandbox.Folders;
import judge.marking.marks.Breakdown;
import judge.marking.marks.Mark;
import judge.marking.marks.MarkedAttempt;
import judge.marking.marks.Overrides;
import org.jspecify.annotations.Nullable;

/** Holds a run's marks against the last run's: whose have changed and why, and which overrides rest on a mark that has. */
record MarkChanges(Map<String, PreviousRun.Student> before) {

    /** With those who are not in this run, as a download may be of part of a class. */
    List<PreviousRun.Student> entries(List<Mark> marks) {
        Map<String, PreviousRun.Student> all = new TreeMap<>(before);
        marks.forEach(mark -> all.put(mark.id(), entry(mark)));
        return List.copyOf(all.values());
    }

    private PreviousRun.Student entry(Mark mark) {
        return new PreviousRun.Student(
                mark.id(),
                score(mark),
                mark.breakdown().maximum(),
                mark.breakdown().lines().stream()
                        .map(line -> new PreviousRun.Answer(
                                line.problem(),
                                mark.answer(line.problem())
                                        .map(answer -> answer.finding().verdict())
                                        .orElse(null),
                                rounded(100 * line.judged() / line.worth())))
                        .toList(),
                mark.comment(),
                new PreviousRun.Basis(mark.breakdown().percentOff(), directions(mark), parts(mark)));
    }

    private static String directions(Mark mark) {
        return Stream.concat(
                        mark.breakdown().lines().stream()
                                .filter(line -> !line.ruling().file().isEmpty())
                                .map(line -> line.ruling().file() + " for " + line.problem()),
                        mark.breakdown().ruling().daysLate().stream()
                                .mapToObj(days -> Notation.count(days, "day") + " late"))
                .collect(joining(", "));
    }

    private Optional<PreviousRun.Basis> basis(Mark mark) {
        return Optional.ofNullable(before.get(mark.id())).map(PreviousRun.Student::basis);
    }

    private boolean isRedirected(Mark mark) {
        return !basis(mark).map(PreviousRun.Basis::directions).orElse("").equals(directions(mark));
    }

    private static @Nullable Double score(Mark mark) {
        return mark.score().isPresent() ? rounded(mark.score().getAsDouble()) : null;
    }

    private static double rounded(double points) {
        return Notation.rounded(points).doubleValue();
    }

    private List<PreviousRun.Part> parts(Mark mark) {
        Breakdown breakdown = mark.breakdown();
        List<PreviousRun.Part> parts = new ArrayList<>();
        for (Breakdown.Line line : breakdown.lines()) {
            String source = mark.answer(line.problem())
                    .map(answer -> Folders.fingerprint(answer.source().text().getBytes(UTF_8)))
                    .orElse("");
            parts.add(part(mark, line.problem(), source, line.worth(), line.judged(), line.ruling()));
        }
        double judged = breakdown.afterLateness(breakdown.earned());
        parts.add(part(mark, MarkedAttempt.WHOLE, "", breakdown.maximum(), judged, breakdown.ruling()));
        return parts;
    }

    /** A new override is taken to answer the mark that the teacher last saw, unless the teacher has changed that too. */
    private PreviousRun.Part part(
            Mark mark, String problem, String source, double worth, double judged, Overrides.Ruling ruling) {
        String override = Breakdown.words(ruling);
        double under = earlier(mark, problem)
                .filter(old -> !isRedirected(mark))
                .map(old ->
                        old.override().equals(override) && old.comment().equals(ruling.comment()) && !override.isEmpty()
                                ? old.judgedWhenOverridden()
                                : old.judged())
                .orElse(rounded(judged));
        double basis = override.isEmpty() ? rounded(judged) : under;
        return new PreviousRun.Part(problem, source, worth, rounded(judged), override, ruling.comment(), basis);
    }

    private Optional<PreviousRun.Part> earlier(Mark mark, String problem) {
        return basis(mark).flatMap(basis -> basis.on(problem));
    }

    /** Flags each override under which the judged points have changed, on every run until its row is edited. */
    Mark withStaleOverrides(Mark mark) {
        if (mark.breakdown().ruling().equals(Overrides.Ruling.NONE)) {
            return mark;
        }
        return mark.with(
                parts(mark).stream()
                        .filter(part -> part.judged() != part.judgedWhenOverridden())
                        .map(part -> new Mark.Remark(
                                Mark.Reason.REVIEW,
                                "The override" + about(part) + " (" + part.override()
                                        + ") was made when the judge gave "
                                        + Notation.score(part.judgedWhenOverridden()) + ", and it now gives "
                                        + Notation.score(part.judged())
                                        + ". If it still holds, edit its comment to say so."))
                        .toList(),
                mark.breakdown());
    }

    private static String about(PreviousRun.Part part) {
        return part.problem().isEmpty() ? "" : " for " + part.problem();
    }

    List<MarkChange> changes(List<Mark> marks) {
        List<MarkChange> changes = new ArrayList<>();
        for (Mark mark : before.isEmpty() ? List.<Mark>of() : marks) {
            PreviousRun.Student old = before.get(mark.id());
            Double was = old == null ? null : old.score();
            if (!Objects.equals(was, score(mark))) {
                List<String> why = old == null ? List.of("Was not in the last run.") : causes(old, mark);
                changes.add(new MarkChange(mark.id(), mark.name(), was, score(mark), why));
            }
        }
        return changes;
    }

    private List<String> causes(PreviousRun.Student old, Mark mark) {
        PreviousRun.Student now = entry(mark);
        List<String> causes = new ArrayList<>();
        for (PreviousRun.Part part : parts(mark)) {
            Optional<PreviousRun.Part> was = earlier(mark, part.problem());
            Optional<PreviousRun.Answer> answered = answer(old, part.problem());
            answer(now, part.problem())
                    .filter(answer -> answered.isPresent() && !answer.equals(answered.get()))
                    .ifPresent(answer -> causes.add(part.problem() + " went from " + words(answered.orElseThrow())
                            + " to " + words(answer)
                            + was.map(one -> one.source().equals(part.source())
                                            ? ", on the same code under other rules, cases or limits"
                                            : ", as other code was marked")
                                    .orElse("")
                            + "."));
            String override = was.map(PreviousRun.Part::override).orElse("");
            if (!override.equals(part.override())) {
                causes.add(
                        part.override().isEmpty()
                                ? "The override" + about(part) + " is gone."
                                : "An override" + about(part) + ": " + part.override() + ".");
            }
        }
        if (isRedirected(mark)) {
            causes.add(
                    directions(mark).isEmpty()
                            ? "No override gives a file or days late any more."
                            : "An override gives " + directions(mark) + ".");
        }
        PreviousRun.Basis basis = old.basis();
        if (basis != null && basis.percentOff() != mark.breakdown().percentOff()) {
            causes.add("The cost of lateness went from " + basis.percentOff() + "% to "
                    + mark.breakdown().percentOff() + "%.");
        }
        boolean reweighted = old.problems().size() != now.problems().size()
                || mark.breakdown().lines().stream()
                        .anyMatch(line -> answer(old, line.problem()).isEmpty()
                                || earlier(mark, line.problem())
                                        .filter(was -> was.worth() != line.worth())
                                        .isPresent());
        if (reweighted || old.maxScore() != now.maxScore()) {
            causes.add("The problems or their points have changed.");
        }
        if (now.score() == null) {
            causes.add("It now needs attention.");
        } else if (causes.isEmpty()) {
            causes.add(
                    old.score() == null
                            ? "What held the mark back is settled."
                            : "The late rule or an override has changed.");
        }
        return causes;
    }

    private static Optional<PreviousRun.Answer> answer(PreviousRun.Student student, String problem) {
        return student.problems().stream()
                .filter(answer -> answer.problem().equals(problem))
                .findFirst();
    }

    private static String words(PreviousRun.Answer answer) {
        return answer.verdict() == null ? "no file" : answer.verdict() + " " + Notation.score(answer.score());
    }
}
