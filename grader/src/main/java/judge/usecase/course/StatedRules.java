package judge.usecase.course;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import judge.classroom.Deadline;
import judge.classroom.Homework;
import judge.classroom.Merit;
import judge.model.LanguageId;
import judge.model.Notation;

/** An assignment's rules in the words that its students read. */
final class StatedRules {
    private StatedRules() {}

    static List<String> of(Coursework work) {
        Homework homework = work.homework();
        Deadline deadline = homework.deadline();
        List<String> rules = new ArrayList<>();
        rules.add("Write in " + Notation.listed(LanguageId.titles(homework.languages()::contains), "or")
                + (work.rules().viaLms()
                        ? ". Hand in through your LMS; here you can run your code on the samples."
                        : ". Your best hand-in for each problem counts."));
        work.rules().attempts().stream()
                .filter(any -> !work.rules().viaLms())
                .forEach(attempts -> rules.add("You have " + Notation.count(attempts, "attempt")
                        + " at each problem. A compile error or a failed sample costs none."));
        rules.add("Each problem's groups of cases share 100%. "
                + (homework.merit().credit() == Merit.Credit.CASES
                        ? "A group earns by the cases that you pass beyond those that a constant answer would."
                        : "A group earns only if all its cases pass."));
        homework.merit()
                .forbidden()
                .forEach((language, names) -> rules.add(
                        "In " + language.title() + ", using any of these scores 0: " + String.join(", ", names) + "."));
        if (deadline.hasRule()) {
            rules.add("Each day late that has begun costs " + deadline.percentPerDay() + "% of the whole mark, and "
                    + deadline.mostPercent()
                    + "% at most. Late work never lowers what you had on time."
                    + (deadline.graceMinutes() > 0
                            ? " The first " + Notation.count(deadline.graceMinutes(), "minute") + " cost nothing."
                            : ""));
        }
        if (!work.rules().closes().equals(LocalDateTime.MAX)) {
            rules.add("Nothing is taken after " + work.time(work.rules().closes()) + ", unless you have an extension.");
        }
        return rules;
    }
}
