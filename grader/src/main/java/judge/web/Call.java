package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.contest.Contest;
import judge.language.SourceFiles;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Spelling;
import judge.problem.Catalog;
import judge.problem.JsonText;
import judge.problem.Problem;
import judge.store.Account;
import judge.store.Accounts;
import judge.store.Contests;
import judge.store.Secrets;
import judge.store.Submission;
import org.jspecify.annotations.Nullable;

/** One request, and the ways to answer it. */
final class Call {
    /** The largest source, with every character escaped. */
    private static final int LARGEST_BODY = 2 << 20;

    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");
    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);

    final Context http;
    final Site site;
    final long now;
    final List<Contest> contests;
    final Lookups lookups;
    final Lookups.Snapshot snapshot;
    Visitor visitor = Visitor.STRANGER;

    private final byte[] sent;
    private @Nullable JsonNode body;

    /** The time is taken once the whole body is here, so nobody can start a submission early and finish it late. */
    Call(Context http, Site site, Lookups lookups) {
        this.lookups = lookups;
        this.http = http;
        this.site = site;
        this.sent = http.method().name().equals("POST") ? read(http) : new byte[0];
        this.now = site.clock().millis();
        this.snapshot = lookups.snapshot();
        this.contests = snapshot.contests();
    }

    private static byte[] read(Context http) {
        try {
            byte[] bytes = http.req().getContentLengthLong() > LARGEST_BODY
                    ? null
                    : http.req().getInputStream().readNBytes(LARGEST_BODY + 1);
            if (bytes == null || bytes.length > LARGEST_BODY) {
                throw new Rejection(
                        413,
                        "The request is over " + Notation.size(LARGEST_BODY) + ". A source may be "
                                + Notation.size(SourceFiles.LARGEST) + " at most.");
            }
            return bytes;
        } catch (IOException e) {
            throw new Refusal("The request was cut short. Send it again.", e);
        }
    }

    /** Browsers share cookies between the ports of a host, and each port may be another judge. */
    static String cookieName(Context http) {
        return "judge-" + http.req().getLocalPort();
    }

    JsonNode field(String name) {
        if (body == null) {
            try {
                body = sent.length == 0 ? JSON.createObjectNode() : JSON.readTree(sent);
            } catch (IOException e) {
                throw new Refusal(
                        "The request's body is not valid JSON in UTF-8"
                                + (e instanceof JsonProcessingException fault && fault.getLocation() != null
                                        ? ", at line " + fault.getLocation().getLineNr() + ", column "
                                                + fault.getLocation().getColumnNr() + "."
                                        : "."),
                        e);
            }
        }
        if (!body.isObject()) {
            throw new Refusal("The request's body must be a JSON object.");
        }
        return body.path(name);
    }

    /** A whole number is taken for its digits. */
    Optional<String> optional(String name) {
        JsonNode value = field(name);
        if (value.isMissingNode() || value.isNull()) {
            return Optional.empty();
        }
        if (!value.isTextual() && !value.isIntegralNumber()) {
            throw new Refusal("The field '" + name + "' must be a string.");
        }
        if (value.asText().indexOf(0) >= 0) {
            throw new Refusal("The field '" + name + "' has a NUL character in it. Send plain text.");
        }
        return Optional.of(value.asText());
    }

    String text(String name) {
        return optional(name).orElseThrow(() -> new Refusal("The field '" + name + "' is missing."));
    }

    boolean flag(String name) {
        JsonNode value = field(name);
        if (!value.isMissingNode() && !value.isBoolean()) {
            throw new Refusal("The field '" + name + "' must be true or false.");
        }
        return value.asBoolean();
    }

    /** A number in the path. */
    long id(String name) {
        String text = http.pathParam(name);
        if (!NUMBER.matcher(text).matches()) {
            throw new Rejection(404, "There is no such " + name + ".");
        }
        return Long.parseLong(text);
    }

    /** The contests that the visitor may see, the newest first. */
    List<Contest> ownContests() {
        return contests.stream().filter(this::isOwn).toList();
    }

    private boolean isOwn(Contest contest) {
        Account account = visitor.account();
        return visitor.isHost() || (account != null && lookups.isIn(account, contest));
    }

    /** The contest in the path. */
    Contest contest() {
        return contest(Long.toString(id("contest")));
    }

    Contest contest(String id) {
        return contests.stream()
                .filter(contest -> Long.toString(contest.id()).equals(id) && isOwn(contest))
                .findFirst()
                .orElseThrow(
                        () -> new Rejection(404, "You are in no such contest. Join it with its code, or sign in."));
    }

    /** The problems are a secret until the start, also from a host who is the contestant. */
    private boolean seesProblems(Contest contest) {
        return contest.phase(now) != Contest.Phase.WAITING || (visitor.isHost() && !contest.isSolo());
    }

    void requireProblems(Contest contest) {
        if (!seesProblems(contest)) {
            throw new Rejection(403, "The problems are shown when the contest starts.");
        }
    }

    /** The problems of the contest in the path; none while they are a secret. */
    List<Contests.Task> tasks() {
        Contest contest = contest();
        return seesProblems(contest) ? site.store().contests().tasks(contest.id()) : List.of();
    }

    Desk desk(List<Submission> submissions) {
        return new Desk(contest(), now, visitor, tasks(), submissions);
    }

    Contests.Task task(Contest contest, String name) {
        requireProblems(contest);
        try {
            return site.store().contests().task(contest.id(), name);
        } catch (Refusal unknown) {
            throw new Rejection(404, String.valueOf(unknown.getMessage()));
        }
    }

    /**
     * What the visitor may practise on. The host's own problems are hidden before their contest, and offered after it.
     * Hiding a shipped problem would tell that it was picked.
     */
    Catalog catalog() {
        return site.catalog()
                .changed(
                        ownProblems(ownContests(), Contest.Phase.FINISHED)
                                .filter(task -> !site.catalog().slugs().contains(task.slug()))
                                .map(task -> site.store()
                                        .bundles()
                                        .get(task.bundle())
                                        .problem()
                                        .folder())
                                .toList(),
                        ownProblems(visitor.isOwner() ? List.of() : contests, Contest.Phase.WAITING)
                                .map(Contests.Task::slug)
                                .collect(Collectors.toSet()));
    }

    private Stream<Contests.Task> ownProblems(List<Contest> among, Contest.Phase phase) {
        return among.stream()
                .filter(contest -> contest.phase(now) == phase)
                .flatMap(contest -> site.store().contests().tasks(contest.id()).stream())
                .filter(task -> !task.ownFolder().isEmpty());
    }

    /** Unlike on the command line, a name is never taken for a path. */
    Problem problem(String name) {
        Catalog catalog = catalog();
        return catalog.slugs().contains(name)
                ? catalog.find(name)
                : catalog.all().stream()
                        .filter(problem -> Catalog.namesOf(problem).contains(Spelling.folded(name)))
                        .findFirst()
                        .orElseThrow(() -> new Rejection(
                                404,
                                "There is no such problem."
                                        + (name.length() < 100 ? Spelling.suggestion(name, catalog.slugs()) : "")
                                        + (http.path().startsWith("/api/") ? " GET /api/problems lists them." : "")));
    }

    void requirePractice() {
        if (!visitor.mayPractise()) {
            throw new Rejection(403, "Practice is closed until the contest is finished and its results are shown.");
        }
    }

    void setCookie(String token) {
        http.header(
                "Set-Cookie",
                cookieName(http) + "=" + token + "; Path=/; HttpOnly; SameSite=Lax; Max-Age="
                        + Accounts.Purpose.SESSION.life().toSeconds()
                        + ("https".equals(http.header("X-Forwarded-Proto")) ? "; Secure" : ""));
    }

    void json(Object document) {
        http.contentType("application/json").result(JsonText.of(document));
    }

    /** A whole page. The template gets {@code frame}, and the parameters given as names and values in turn. */
    void page(String template, Object... parameters) {
        if (visitor.token().isEmpty()) {
            visitor = new Visitor(visitor.account(), false, Secrets.token(), visitor.mayPractise());
            setCookie(visitor.token());
        }
        Map<String, Object> all = JsonText.object(parameters);
        all.put("frame", new Frame(visitor, http.path(), now));
        http.contentType(Body.HTML).result(Templates.render(template, all).getBytes(UTF_8));
    }

    /** A part of a page that the browser asks for again and again. */
    void part(String template, Object... parameters) {
        new Body(Body.HTML, Templates.render(template, JsonText.object(parameters))).send(http);
    }
}
