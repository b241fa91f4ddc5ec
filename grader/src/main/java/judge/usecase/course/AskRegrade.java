package judge.usecase.course;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.classroom.HandMark;
import judge.model.Declined;
import judge.model.Words;

/** A student's request that a released mark be looked at again. */
public record AskRegrade(Course course) {
    private static final int MOST_REQUESTS = 10;

    public void ask(Coursework work, Sender student, String text) {
        course.book(work.id()).edit(student.account(), now -> {
            Sheet sheet = now.ofMember(student.key())
                    .filter(any -> now.work().isReleasedTo(student.id(), course.now()))
                    .orElseThrow(() -> new Declined(
                            Declined.Reason.NOT_ALLOWED,
                            "A student can ask for a regrade once the marks are released."));
            List<HandMark.Question> own = sheet.hand().questions().stream()
                    .filter(one -> one.asker() == student.account().id())
                    .toList();
            if (own.size() >= MOST_REQUESTS || own.stream().anyMatch(HandMark.Question::isOpen)) {
                throw new Declined(
                        Declined.Reason.CONFLICT,
                        "You can have one request waiting, and " + MOST_REQUESTS
                                + " in all. Wait for the answer, or speak to your teacher.");
            }
            HandMark.Question question =
                    new HandMark.Question(student.account().id(), course.now(), Words.message(text), "", "");
            return new Markbook.Edit(
                    now.work().setup(),
                    Map.of(
                            sheet.key(),
                            sheet.hand()
                                    .withQuestions(Stream.concat(sheet.hand().questions().stream(), Stream.of(question))
                                            .toList())),
                    "Asked for a regrade",
                    question.text());
        });
    }
}
