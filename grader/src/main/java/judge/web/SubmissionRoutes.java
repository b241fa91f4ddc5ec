package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.web.Route.Access.MEMBER;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import judge.contest.Contest;
import judge.contest.Scoring;
import judge.contest.Times;
import judge.language.SourceFiles;
import judge.model.JudgeFault;
import judge.model.LanguageId;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Source;
import judge.model.Verdict;
import judge.problem.InputText;
import judge.problem.JsonText;
import judge.problem.Problem;
import judge.store.Account;
import judge.store.Kind;
import judge.store.Submission;
import judge.store.Submissions;
import org.jspecify.annotations.Nullable;

/** Takes sources in, and tells what became of them. */
final class SubmissionRoutes {
    private static final int MOST_UNFINISHED = 10;
    private static final int MOST_UNFINISHED_OF_OWNER = 2000;
    private static final int LONGEST_INPUT = 1 << 20;
    private static final int LONGEST_WAIT_SECONDS = 30;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Site site;
    private final Submissions submissions;
    private final Throttle throttle =
            new Throttle(30, Duration.ofSeconds(2), "You are sending code too fast. Wait a few seconds.");

    SubmissionRoutes(Site site) {
        this.site = site;
        this.submissions = site.store().submissions();
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/submissions", MEMBER, call -> take(call, Kind.PRACTICE)),
                Route.post("/api/runs", MEMBER, call -> take(call, Kind.RUN)),
                Route.post("/api/growth", Route.Access.PRACTICE, call -> take(call, Kind.GROWTH)),
                Route.get("/api/submissions/{submission}", MEMBER, this::report),
                Route.get("/api/submissions/{submission}/source", MEMBER, call -> {
                    Submission own = own(call);
                    call.json(JsonText.object(
                            "id", own.id(), "language", own.language(), "source", submissions.source(own.id())));
                }));
    }

    private void take(Call call, Kind asked) {
        Account account = call.visitor.member();
        String key = call.optional("key").orElse(null);
        if (key != null && key.length() > 100) {
            throw new Refusal("The field 'key' may have 100 characters at most.");
        }
        long id = submissions.withKey(account, key).orElseGet(() -> {
            Submissions.Draft draft = draft(call, asked, key);
            if (site.store().judgings().unfinished(account)
                    >= (account.isHost() ? MOST_UNFINISHED_OF_OWNER : MOST_UNFINISHED)) {
                throw new Rejection(
                        429,
                        "Too many of your submissions are still waiting. This one was not taken; send it again when one is judged.");
            }
            if (!account.isHost()) {
                throttle.take(account.id());
            }
            return site.dispatcher().submit(draft);
        });
        call.http.status(202).header("Location", "/api/submissions/" + id);
        call.json(Map.of("id", id));
    }

    private Submissions.Draft draft(Call call, Kind asked, @Nullable String key) {
        Account account = call.visitor.member();
        Contest contest = asked == Kind.GROWTH
                ? null
                : call.optional("contest").map(call::contest).orElse(null);
        String bundle;
        if (contest == null) {
            call.requirePractice();
            bundle = site.store().bundles().put(call.problem(call.text("problem")));
        } else {
            bundle = call.task(contest, call.text("problem")).bundle();
            if (asked == Kind.PRACTICE && account.isHost() && !contest.isSolo()) {
                throw new Rejection(
                        403,
                        "The host is not a contestant. Try the problem under Problems, or join as a team in another browser.");
            }
            if (asked == Kind.PRACTICE && contest.phase(call.now) != Contest.Phase.RUNNING) {
                throw new Rejection(403, contest.name() + " is not running, so this was not submitted.");
            }
        }
        Problem problem = site.store().bundles().get(bundle).problem();
        String input = asked == Kind.RUN ? call.optional("input").orElse(null) : null;
        if (input != null && input.length() > LONGEST_INPUT) {
            throw new Rejection(413, "The input is over " + Notation.size(LONGEST_INPUT) + ". Try a smaller one.");
        }
        if (input != null) {
            InputText.parse(problem, input);
        } else if (asked == Kind.RUN && problem.examples().isEmpty()) {
            throw new Refusal("This problem has no examples. Give an input of your own.");
        }
        return new Submissions.Draft(
                contest != null && asked == Kind.PRACTICE ? Kind.CONTEST : asked,
                account,
                contest == null ? null : contest.id(),
                problem.slug(),
                bundle,
                source(call),
                input,
                key,
                call.now);
    }

    /** As it was typed, once it is known to be a source that this server can judge. */
    private Source source(Call call) {
        LanguageId language = LanguageId.named(call.text("language"))
                .orElseThrow(() -> new Refusal("The field 'language' must be java, python or cpp."));
        String text = call.text("source");
        byte[] bytes = text.getBytes(UTF_8);
        if (bytes.length > SourceFiles.LARGEST) {
            throw new Rejection(
                    413,
                    "The source is over the limit of " + Notation.size(SourceFiles.LARGEST)
                            + ". Send the solution alone, without data.");
        }
        SourceFiles.decode("The source", bytes, language);
        String unavailable = site.unavailable().apply(language, call.visitor.isOwner());
        if (!unavailable.isEmpty()) {
            throw new Rejection(422, "This server cannot judge " + language.title() + ". " + unavailable);
        }
        return new Source(language.starterFile(), language, text);
    }

    /** Someone else's submission is answered as one that does not exist. */
    private Submission own(Call call) {
        Submission found = submissions
                .find(call.id("submission"))
                .filter(one -> call.visitor.isHost()
                        || one.accountId() == call.visitor.member().id())
                .orElseThrow(() -> new Rejection(404, "There is no such submission."));
        if (found.contestId() == null) {
            call.requirePractice();
        }
        return found;
    }

    private void report(Call call) {
        Submission submission = own(call);
        long id = submission.id();
        String wait = Objects.requireNonNullElse(call.http.queryParam("wait"), "0");
        if (!wait.matches("\\d{1,6}(\\.\\d{1,3})?")) {
            throw new Refusal("'wait' must be a number of seconds.");
        }
        if (!submission.isDone() && !wait.equals("0")) {
            site.verdicts()
                    .await(
                            id,
                            () -> submissions.find(id).map(Submission::isDone).orElse(true),
                            Duration.ofMillis(
                                    Math.round(1000 * Math.min(LONGEST_WAIT_SECONDS, Double.parseDouble(wait)))));
            submission = own(call);
        }
        Map<String, Object> json = summary(submission);
        Map<String, Object> result = parsed(submissions.result(id));
        if (!submission.isDone()) {
            result.keySet().retainAll(Set.of("progress", "preliminary"));
        } else if (!call.visitor.mayPractise()) {
            redact(result, submission, call.contest(String.valueOf(submission.contestId())));
        }
        result.remove("decidedBySamples");
        if (submission.kind() == Kind.RUN || submission.kind() == Kind.GROWTH) {
            json.remove("verdict");
        }
        result.forEach(json::putIfAbsent);
        call.json(json);
    }

    /** Keeps what is known to be safe. Anything that a submission says on a hidden case could be that case. */
    private static void redact(Map<String, Object> result, Submission submission, Contest contest) {
        Set<String> kept = new HashSet<>(Set.of("verdict"));
        if (submission.verdict().equals(Verdict.JE.name())) {
            result.put("message", "The judge failed. This costs you nothing; tell the host, who can rejudge it.");
            kept.add("message");
        } else if (submission.kind() == Kind.RUN) {
            return;
        } else if (Boolean.TRUE.equals(result.get("decidedBySamples"))) {
            kept.addAll(Set.of("message", "details", "notes"));
        }
        if (contest.terms().scoring() == Scoring.IOI && result.get("groups") instanceof List<?> groups) {
            groups.forEach(
                    group -> ((Map<?, ?>) group).keySet().retainAll(Set.of("name", "verdict", "score", "maxScore")));
            kept.addAll(Set.of("groups", "score", "maxScore"));
        }
        result.keySet().retainAll(kept);
    }

    static Map<String, Object> summary(Submission submission) {
        Map<String, Object> json = JsonText.object(
                "id", submission.id(),
                "status", submission.status(),
                "problem", submission.problem(),
                "language", submission.language(),
                "time", Times.instant(submission.receivedAt()));
        if (submission.isDone()) {
            json.put("verdict", submission.verdict());
        }
        return json;
    }

    private static Map<String, Object> parsed(String json) {
        try {
            return JSON.readValue(json, new TypeReference<LinkedHashMap<String, Object>>() {});
        } catch (JsonProcessingException e) {
            throw new JudgeFault("A stored result is damaged");
        }
    }
}
