package judge.usecase.course;

import java.util.List;
import java.util.function.Function;
import judge.classroom.Finding;
import judge.classroom.HandMark;
import judge.model.Digests;
import judge.model.Source;
import judge.practice.Fix;

/** The code that counts for one problem, with its result and the comments on its lines. */
public record MarkedCode(
        String problem,
        String title,
        String file,
        Source source,
        WorkResult result,
        List<HandMark.LineComment> comments) {
    static List<MarkedCode> of(Coursework work, Sheet sheet, Function<Finding, WorkResult> shown) {
        return sheet.mark().answers().stream()
                .map(answer -> new MarkedCode(
                        answer.problem(),
                        work.problem(answer.problem()).listing().title(),
                        answer.file(),
                        answer.source(),
                        shown.apply(answer.finding()),
                        sheet.lines().stream()
                                .filter(comment -> comment.isOn(answer))
                                .toList()))
                .toList();
    }

    /** Those on code that no longer counts. */
    static List<HandMark.LineComment> strayComments(Sheet sheet) {
        return sheet.lines().stream()
                .filter(comment -> sheet.mark().answers().stream().noneMatch(comment::isOn))
                .toList();
    }

    public String digest() {
        return Digests.of(source.text());
    }

    public List<HandMark.LineComment> commentsOn(long line) {
        return comments.stream().filter(comment -> comment.line() == line).toList();
    }

    /** {@code line} is counted within the part. */
    public boolean isFixed(Source.Part part, long line) {
        Fix fix = result.fix();
        return fix != null
                && fix.line() == line
                && (!source.hasSeveralFiles() || fix.file().equals(part.name()));
    }
}
