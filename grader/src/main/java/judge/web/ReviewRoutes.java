package judge.web;

import static judge.web.RequestBody.orEmpty;
import static judge.web.RequestBody.required;
import static judge.web.Route.Access.STAFF;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import judge.classroom.HandMark;
import judge.model.Declined;
import judge.model.Notation;
import judge.store.Submission;
import judge.usecase.course.Course;
import judge.usecase.course.Coursework;
import judge.usecase.course.KeepRubric;
import judge.usecase.course.MarkByHand;
import judge.usecase.course.Review;
import judge.usecase.course.Sheet;
import judge.usecase.course.StoredFile;
import judge.usecase.course.WorkResult;
import org.jspecify.annotations.Nullable;

/** Marking by hand: one student's page, and all that can be done there. */
final class ReviewRoutes {
    private static final String API = "/api/assignments/{assignment}/";
    private static final String MARK = API + "marks/{student}";

    private final Site site;
    private final Course course;

    record Ruled(
            @Nullable String problem,

            @JsonDeserialize(using = RequestBody.Points.class) @Nullable
            String score,

            @JsonDeserialize(using = RequestBody.Points.class) @Nullable
            String adjust,

            @Nullable String comment,
            @Nullable String daysLate,
            @Nullable String file,
            @Nullable Integer version,
            @Nullable String why) {}

    record Ticked(boolean on) {}

    record Commented(
            @Nullable String problem,
            @Nullable String source,
            long line,
            @Nullable String text) {}

    record Item(
            @Nullable String problem,
            @Nullable String title,

            @JsonDeserialize(using = RequestBody.Points.class) @Nullable
            String points,

            @Nullable String seen) {}

    /** {@code item} is null for the student's own points and comment. */
    record Spreading(@Nullable String problem, @Nullable Integer item) {}

    record Spread(@JsonUnwrapped KeepRubric.Spread spread, String notice) {}

    record Mended(
            Submission.State status,
            @JsonUnwrapped @Nullable WorkResult result) {}

    ReviewRoutes(Site site, Course course) {
        this.site = site;
        this.course = course;
    }

    List<Route> routes() {
        return List.of(
                Route.get(
                        "/assignments/{assignment}/review/{student}",
                        STAFF,
                        call -> call.page(
                                "course/review",
                                "review",
                                Review.of(course, call.assignment(), call.course.marker(), student(call)))),
                Route.get(MARK + "/files/{handIn}/{place}", STAFF, this::file),
                Route.post(MARK, STAFF, this::rule),
                change(
                        MARK + "/items/{item}",
                        call -> hand(call)
                                .tick(
                                        student(call),
                                        small(call, "item"),
                                        call.body.as(Ticked.class).on())),
                change(
                        MARK + "/reviewed",
                        call -> hand(call)
                                .check(student(call), call.body.as(Ticked.class).on())),
                change(MARK + "/comments", call -> {
                    Commented given = call.body.as(Commented.class);
                    hand(call)
                            .comment(
                                    student(call),
                                    required(given.problem(), "problem"),
                                    required(given.source(), "source"),
                                    given.line(),
                                    required(given.text(), "text"));
                }),
                change(
                        MARK + "/comments/{comment}/remove",
                        call -> hand(call).removeComment(student(call), call.http.pathParam("comment"))),
                change(
                        MARK + "/regrades/{request}",
                        call -> hand(call).answer(student(call), small(call, "request"), call.body.text())),
                Route.post(MARK + "/spread", STAFF, this::spread),
                Route.post(API + "rubric", STAFF, call -> {
                    Item given = call.body.as(Item.class);
                    call.json(rubric(call)
                            .add(orEmpty(given.problem()), required(given.title(), "title"), orEmpty(given.points())));
                }),
                change(API + "rubric/{item}", call -> {
                    Item given = call.body.as(Item.class);
                    rubric(call)
                            .change(
                                    small(call, "item"),
                                    required(given.title(), "title"),
                                    required(given.points(), "points"),
                                    given.seen());
                }),
                change(API + "rubric/{item}/remove", call -> rubric(call).delete(small(call, "item"))),
                Route.post(API + "mends", STAFF, call -> {
                    SubmissionRoutes.Sent sent = call.body.as(SubmissionRoutes.Sent.class);
                    call.http.status(202);
                    call.json(new SubmissionRoutes.Stored(site.dispatcher()
                            .submit(hand(call)
                                    .mend(required(sent.problem(), "problem"), SubmissionRoutes.source(sent)))));
                }),
                Route.get(API + "mends/{submission}", STAFF, this::mended));
    }

    private static Route change(String path, Consumer<RequestContext> change) {
        return Route.post(path, STAFF, call -> {
            change.accept(call);
            call.json(Map.of());
        });
    }

    private static String student(RequestContext call) {
        return call.http.pathParam("student");
    }

    private static int small(RequestContext call, String name) {
        return (int) Math.min(Integer.MAX_VALUE, call.id(name));
    }

    private MarkByHand hand(RequestContext call) {
        return new MarkByHand(course, call.assignment(), call.course.marker());
    }

    private KeepRubric rubric(RequestContext call) {
        return new KeepRubric(course, call.assignment(), call.course.marker());
    }

    private void rule(RequestContext call) {
        Ruled given = call.body.as(Ruled.class);
        Coursework work = call.assignment();
        Optional<Sheet> unnamed = work.setup().anonymous()
                ? Optional.of(course.marks(work).sheet(call.course.marker(), student(call)))
                : Optional.empty();
        NameMask mask = unnamed.map(sheet -> NameMask.of(work, sheet)).orElse(NameMask.NONE);
        Optional<HandMark.Entry> old = unnamed.map(sheet -> sheet.hand().on(orEmpty(given.problem())));
        try {
            call.json(hand(call)
                    .rule(
                            student(call),
                            new MarkByHand.Ruling(
                                    given.problem(),
                                    given.score(),
                                    given.adjust(),
                                    given.comment() == null
                                            ? null
                                            : mask.restored(
                                                    given.comment(),
                                                    old.map(HandMark.Entry::comment)
                                                            .orElse("")),
                                    given.daysLate(),
                                    given.file() == null
                                            ? null
                                            : mask.restored(
                                                    given.file(),
                                                    old.map(HandMark.Entry::file)
                                                            .orElse("")),
                                    given.version(),
                                    orEmpty(given.why()))));
        } catch (Declined e) {
            // A conflict quotes the other marker's comment.
            throw new Declined(e.reason(), mask.text(String.valueOf(e.getMessage())));
        }
    }

    private void file(RequestContext call) {
        Coursework work = call.assignment();
        Sheet sheet = course.marks(work).sheet(call.course.marker(), student(call));
        StoredFile file = NameMask.of(work, sheet)
                .file(StoredFile.among(course, work, sheet.handIns(), call.id("handIn"), call.id("place")));
        call.download(file.name(), file.content());
    }

    private void spread(RequestContext call) {
        Spreading given = call.body.as(Spreading.class);
        KeepRubric.Spread done = rubric(call).spread(student(call), required(given.problem(), "problem"), given.item());
        call.json(new Spread(
                done,
                "Given to " + Notation.count(done.given(), "other student") + "."
                        + (done.spared() > 0
                                ? " Left as they were, with a decision of their own: " + done.spared() + "."
                                : "")));
    }

    private void mended(RequestContext call) {
        MarkByHand hand = hand(call);
        long id = call.id("submission");
        site.verdicts().await(id, () -> hand.mended(id).isPresent(), Duration.ofSeconds(10));
        Optional<WorkResult> result = hand.mended(id);
        call.json(
                new Mended(result.isPresent() ? Submission.State.DONE : Submission.State.RUNNING, result.orElse(null)));
    }
}
