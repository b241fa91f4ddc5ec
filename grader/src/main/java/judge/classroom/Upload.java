package judge.classroom;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import judge.classroom.lms.Gradebook;
import judge.classroom.lms.Table;
import org.jspecify.annotations.Nullable;

/**
 * The gradebook that the marks go into.
 *
 * @param points the maximum of a column that states none
 * @param replace whether a mark that someone else put in a cell is overwritten
 */
public record Upload(Gradebook gradebook, double points, boolean replace, Controls controls) {
    /** For a column that states no maximum. */
    public static final double USUAL_POINTS = 100;

    /** A spreadsheet or an LMS may have rounded the judge's two decimals once more. */
    private static final double ALIKE = 0.0051;

    public Upload(Gradebook gradebook, double points, boolean replace) {
        this(gradebook, points, replace, Controls.FILES);
    }

    /** {@code written} has the judge's own earlier marks by cell, and gains this one. */
    public Mark enter(Homework homework, Mark mark, Map<String, List<Double>> written) {
        return enter(mark, new Feedback(homework), written, null);
    }

    private double maximum(Gradebook.Student row) {
        return gradebook.maximum(row).orElse(points);
    }

    /**
     * Fills in a mark's cells, and notes it in {@code written}.
     *
     * @param before the last run's mark, which is all that an older judge left to tell what it wrote
     */
    Mark enter(Mark mark, Feedback feedback, Map<String, List<Double>> written, Ledger.@Nullable Student before) {
        List<Mark.Remark> remarks = new ArrayList<>();
        Sum sum = mark.sum();
        for (Gradebook.Student row : mark.score().isEmpty() ? List.<Gradebook.Student>of() : mark.rows()) {
            if (!row.lock().isEmpty()) {
                continue;
            }
            double due = Mark.rounded(mark.score().getAsDouble() / feedback.maxScore() * maximum(row))
                    .doubleValue();
            List<Double> own =
                    written.computeIfAbsent(gradebook.columnTitle() + "\t" + row.id(), key -> new ArrayList<>());
            if (before != null && before.basis() == null && before.score() != null) {
                own.add(Mark.rounded(before.score() / before.maxScore() * maximum(row))
                        .doubleValue());
            }
            String standing = gradebook.standingMark(row).orElse("");
            boolean foreign = !standing.isEmpty() && !isAlike(standing, due) && !isOwn(standing, row, own);
            String whose = mark.rows().size() > 1 ? " for " + row.name() : "";
            if (foreign && !replace) {
                remarks.add(new Mark.Remark(
                        Mark.Reason.GRADEBOOK,
                        "The gradebook has " + standing + whose
                                + ", which the judge did not write, so it stays. The judge's mark is " + Mark.plain(due)
                                + "; " + controls.forReplacing()));
                sum = sum.entered().isPresent() ? sum : sum.with(new Sum.Entered(standing, maximum(row), true));
                continue;
            }
            if (foreign) {
                remarks.add(new Mark.Remark(
                        Mark.Reason.REVIEW,
                        "The gradebook's " + standing + whose + " was replaced by " + Mark.plain(due) + "."));
            }
            // A teacher's mark that merely equals the judge's is still the teacher's.
            if ((!isAlike(standing, due) || isOwn(standing, row, own)) && !own.contains(due)) {
                own.add(due);
            }
            gradebook.fill(
                    row,
                    due,
                    feedback.summary(mark),
                    before == null ? "" : Objects.requireNonNullElse(before.comment(), ""));
            sum = sum.with(new Sum.Entered(Mark.plain(due), maximum(row), false));
        }
        remarks.addAll(doubtfulScales(mark));
        return mark.with(remarks, sum);
    }

    private boolean isOwn(String cell, Gradebook.Student row, List<Double> written) {
        return written.stream().anyMatch(mark -> isAlike(cell, mark))
                || gradebook.commentedShare(row).stream().anyMatch(share -> isAlike(cell, share * maximum(row)));
    }

    private static boolean isAlike(String cell, double mark) {
        return Table.number(cell).stream().anyMatch(number -> Math.abs(number - mark) < ALIKE);
    }

    /** An 8 that was meant for a column out of 10 would be uploaded as a fraction of a point. */
    private List<Mark.Remark> doubtfulScales(Mark mark) {
        List<Mark.Remark> remarks = new ArrayList<>();
        Sum sum = mark.sum();
        for (Gradebook.Student row : mark.rows().stream().limit(1).toList()) {
            double column = maximum(row);
            List<Sum.Line> ruled = new ArrayList<>(sum.lines());
            ruled.add(new Sum.Line("the whole", sum.maximum(), 0, sum.ruling()));
            for (Sum.Line line : ruled) {
                double score = line.ruling().score().orElse(0);
                double share = column * line.worth() / sum.maximum();
                if (score > 0
                        && score <= share
                        && share < line.worth()
                        && !line.ruling().scaleStated()) {
                    remarks.add(new Mark.Remark(
                            Mark.Reason.REVIEW,
                            "The override of " + Mark.plain(score) + " for " + line.problem()
                                    + " counts out of " + Mark.plain(line.worth()) + ", and so as "
                                    + Mark.plain(score * column / sum.maximum())
                                    + " in the gradebook, whose scale it may be meant for. To say which, write '"
                                    + Mark.plain(score) + " of "
                                    + Mark.plain(share) + "' or '" + Mark.plain(score) + " of "
                                    + Mark.plain(line.worth()) + "'."));
                }
            }
        }
        return remarks;
    }
}
