package judge.course;

import java.util.List;
import java.util.function.Function;
import judge.course.assignment.Assignment;
import judge.course.marks.MarkedStudent;
import judge.course.store.HandMark;
import judge.engine.diagnosis.Fix;
import judge.engine.model.Source;
import judge.engine.model.text.Digests;
import judge.marking.findings.Finding;

/** The code that counts for one problem, with its result and the comments on its lines. */
public record MarkedCode(
        String problem,
        String title,
        String file,
        Source source,
        HandInResult result,
        List<HandMark.LineComment> comments) {
    static List<MarkedCode> of(Assignment assignment, MarkedStudent student, Function<Finding, HandInResult> shown) {
        return student.mark().answers().stream()
                .map(answer -> new MarkedCode(
                        answer.problem(),
                        assignment.problem(answer.problem()).listing().title(),
                        answer.file(),
                        answer.source(),
                        shown.apply(answer.finding()),
                        student.lines().stream()
                                .filter(comment -> comment.isOn(answer))
                                .toList()))
                .toList();
    }

    /** Those on code that no longer counts. */
    static List<HandMark.LineComment> strayComments(MarkedStudent student) {
        return student.lines().stream()
                .filter(comment -> student.mark().answers().stream().noneMatch(comment::isOn))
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
