package judge.classroom;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import judge.model.Notation;
import judge.problem.Problem;

/**
 * How a mark comes about: each problem's points, less lateness, and then the teacher's word on the whole.
 *
 * @param entered what the gradebook has for it, once that is known
 */
public record Sum(
        List<Line> lines, long daysLate, long percentOff, Overrides.Ruling ruling, Optional<Entered> entered) {
    /** One problem, and what it earned as judged. */
    public record Line(String problem, double worth, double judged, Overrides.Ruling ruling) {
        public double points() {
            return ruling.appliedTo(judged, worth);
        }

        public double percent() {
            return 100 * points() / worth;
        }
    }

    /** A mark as the gradebook has it. One that is {@code kept} was there before, and is not this sum's. */
    public record Entered(String mark, double maximum, boolean kept) {}

    /** A row of the sum, for people to read. */
    public record Step(String what, String points, String why) {}

    static Sum of(Homework homework, List<Mark.Answer> answers, long daysLate, Overrides.Ruling ruling) {
        List<Line> lines = new ArrayList<>();
        for (Problem problem : homework.problems()) {
            double judged = answers.stream()
                    .filter(answer -> answer.problem().equals(problem.slug()))
                    .mapToDouble(homework::earned)
                    .sum();
            lines.add(new Line(problem.slug(), homework.worth(problem.slug()), judged, ruling.on(problem.slug())));
        }
        return new Sum(lines, daysLate, homework.deadline().percentOff(daysLate), ruling, Optional.empty());
    }

    Sum with(Entered cell) {
        return new Sum(lines, daysLate, percentOff, ruling, Optional.of(cell));
    }

    public Optional<Line> line(String slug) {
        return lines.stream().filter(line -> line.problem().equals(slug)).findFirst();
    }

    private double total(ToDoubleFunction<Line> points) {
        return lines.stream().mapToDouble(points).sum();
    }

    double maximum() {
        return total(Line::worth);
    }

    double earned() {
        return total(Line::judged);
    }

    double afterLateness(double points) {
        return points * (double) (100 - percentOff) / 100;
    }

    /** The mark under the teacher's word on the whole. */
    double beforeRuling() {
        return afterLateness(total(Line::points));
    }

    double score() {
        return ruling.appliedTo(beforeRuling(), maximum());
    }

    public List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (Line line : lines) {
            String judged = Mark.plain(100 * line.judged() / line.worth()) + "% as judged";
            steps.add(new Step(
                    line.problem(),
                    outOf(line.points(), line.worth()),
                    line.ruling().changesPoints() ? judged + "; " + words(line.ruling()) : judged));
        }
        if (percentOff > 0) {
            steps.add(new Step(
                    Notation.count(daysLate, "day") + " late",
                    signed(beforeRuling() - total(Line::points)),
                    percentOff + "% off"));
        }
        if (ruling.changesPoints()) {
            steps.add(new Step("By the teacher", signed(score() - beforeRuling()), words(ruling)));
        }
        steps.add(new Step("Total", outOf(score(), maximum()), ""));
        entered.ifPresent(cell -> steps.add(new Step(
                "In the gradebook",
                cell.mark() + " of " + Mark.plain(cell.maximum()),
                cell.kept() ? "was there already, and stands" : "")));
        return steps;
    }

    /** Such as "set to 90", or "adjusted by +5". */
    static String words(Overrides.Ruling ruling) {
        return Stream.concat(
                        ruling.score().stream().mapToObj(score -> "set to " + Mark.plain(score)),
                        Stream.of("adjusted by " + signed(ruling.adjust())).filter(any -> ruling.adjust() != 0))
                .collect(joining(" and "));
    }

    private static String outOf(double points, double most) {
        return Mark.plain(points) + " of " + Mark.plain(most);
    }

    private static String signed(double points) {
        return (points < 0 ? "" : "+") + Mark.plain(points);
    }
}
