package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.web.RequestBody.required;

import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Source;
import judge.model.Words;
import judge.store.HandIns;
import judge.store.Submission;
import judge.usecase.course.Course;
import judge.usecase.course.Coursework;
import judge.usecase.course.HandInWork;
import judge.usecase.course.OwnWork;
import org.jspecify.annotations.Nullable;

/** Takes a student's work in, from the editor or as files. */
final class HandInRoutes {
    /** Base64 takes four bytes for three, and the names need room. */
    private static final long LARGEST_BODY = HandInWork.MOST_BYTES * 4L / 3 + (1 << 20);

    private final Site site;
    private final Course course;
    private final Uploads uploads;
    private final Throttle throttle =
            new Throttle(60, Duration.ofSeconds(2), "You are handing in too fast. Wait a few seconds.");

    /** Each large body that is being read takes several times its size in memory. */
    private final Semaphore largeOnes = new Semaphore(2, true);

    record SentFile(@Nullable String name, @Nullable String content) {}

    record SentFiles(
            @Nullable List<@Nullable SentFile> files,
            @Nullable String problem,
            @Nullable String key) {}

    /** {@code id} is that of the first answer, where there is one. */
    record Taken(@Nullable Long id, OwnWork.Receipt receipt) {}

    HandInRoutes(Site site, Course course, Uploads uploads) {
        this.site = site;
        this.course = course;
        this.uploads = uploads;
    }

    List<Route> routes() {
        return List.of(Route.upload("/api/assignments/{assignment}/hand-ins", Route.Access.ENROLLED, this::files));
    }

    static void checkKey(@Nullable String key) {
        if (key != null && key.length() > 100) {
            throw new Refusal("The field 'key' may have 100 characters at most.");
        }
    }

    void fromEditor(RequestContext call, Coursework work, String problem, Source typed, @Nullable String key) {
        throttle.take(call.visitor.member().id());
        answer(
                call,
                new HandInWork(course)
                        .handIn(new HandInWork.Request(
                                work,
                                call.course.sender(work),
                                Map.of(typed.fileName(), typed.text().getBytes(UTF_8)),
                                problem,
                                typed.language(),
                                key,
                                call.now)));
    }

    private void files(RequestContext call) {
        throttle.take(call.visitor.member().id());
        String complaint = "A hand-in may be " + Notation.size(HandInWork.MOST_BYTES)
                + " at most. Nothing was handed in. Leave out build folders and data.";
        long readingSince = site.clock().millis();
        answer(call, uploads.receive(call, LARGEST_BODY, complaint, body -> {
            // The time that the server took to let the sender in is not held against them.
            long receivedAt = call.now + site.clock().millis() - readingSince;
            // It may have been closed or extended while the files were on their way.
            Coursework work = course.find(call.assignment().id())
                    .orElseThrow(() -> new Rejection(404, "The assignment has been removed."));
            int turns = body.toFile().length() > 1 << 20 ? 1 : 0;
            if (turns > 0) {
                largeOnes.acquireUninterruptibly();
            }
            try {
                SentFiles sent = new RequestBody(Uploads.bytes(body)).as(SentFiles.class);
                checkKey(sent.key());
                return new HandInWork(course)
                        .handIn(new HandInWork.Request(
                                work,
                                call.course.sender(work),
                                decoded(required(sent.files(), "files")),
                                sent.problem(),
                                null,
                                sent.key(),
                                receivedAt));
            } finally {
                largeOnes.release(turns);
            }
        }));
    }

    private static Map<String, byte[]> decoded(List<@Nullable SentFile> sent) {
        Map<String, byte[]> files = new HashMap<>();
        for (SentFile one : sent) {
            SentFile file = required(one, "name");
            String name = Words.line(required(file.name(), "name"), "A file's name", 1000)
                    .replace('\\', '/')
                    .replaceAll("^(\\.*/)+|/+$", "");
            try {
                if (name.isEmpty()
                        || files.put(name, Base64.getDecoder().decode(required(file.content(), "content"))) != null) {
                    throw new Refusal("Each file needs a name of its own, and '" + name
                            + "' is not one. Rename it, or send a zip.");
                }
            } catch (IllegalArgumentException e) {
                throw new Refusal("The content of " + name + " must be in Base64.", e);
            }
        }
        return files;
    }

    private void answer(RequestContext call, OwnWork.Receipt receipt) {
        receipt.answers().forEach(answer -> site.dispatcher().hurry(answer.id()));
        Optional<Long> first =
                receipt.answers().stream().map(OwnWork.Answered::id).findFirst();
        first.ifPresent(id -> call.http.header("Location", "/api/submissions/" + id));
        call.http.status(202);
        call.json(new Taken(first.orElse(null), receipt));
    }

    Coursework assignmentOf(RequestContext call, Submission submission) {
        return call.course.assignment(Long.toString(
                new HandIns(site.store()).assignmentOf(submission.id()).orElseThrow()));
    }

    /** For its sender, or for the teacher. */
    @Nullable
    Record result(RequestContext call, Submission submission) {
        Coursework work = assignmentOf(call, submission);
        return submission.accountId() == call.visitor.member().id()
                ? StudentRoutes.own(course, call, work).told(submission.id()).orElse(null)
                : new HandInWork(course).inFull(work, submission.id()).orElse(null);
    }
}
