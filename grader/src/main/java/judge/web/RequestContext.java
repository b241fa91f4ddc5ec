package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import judge.contest.Contest;
import judge.problem.JsonText;
import judge.problem.Problem;
import judge.store.Account;
import judge.store.Secrets;
import judge.store.Submission;
import judge.usecase.course.Coursework;

/** One request whose sender is known, and the ways to answer it. */
final class RequestContext {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");

    final Context http;
    final RequestBody body;
    final Visibility visible;
    final CourseVisibility course;
    final ProblemAccess access;
    final Visitor visitor;
    final long now;

    RequestContext(Context http, RequestBody body, Visibility visible) {
        this.http = http;
        this.body = body;
        this.visible = visible;
        this.course = visible.course();
        this.access = visible.access();
        this.visitor = visible.visitor();
        this.now = visible.now();
    }

    /** A number in the path. */
    long id(String name) {
        String text = http.pathParam(name);
        if (!NUMBER.matcher(text).matches()) {
            throw new Rejection(404, "There is no such " + name + ".");
        }
        return Long.parseLong(text);
    }

    /** The contest in the path. */
    Contest contest() {
        return visible.contest(Long.toString(id("contest")));
    }

    /** The assignment in the path. */
    Coursework assignment() {
        return course.assignment(Long.toString(id("assignment")));
    }

    /** A problem to practise on. */
    Problem problem(String name) {
        Problem problem =
                visible.problem(name, http.path().startsWith("/api/") ? " GET /api/problems lists them." : "");
        access.requireOpen(problem);
        return problem;
    }

    /** Empty if it was not given. */
    String query(String name) {
        return Objects.requireNonNullElse(http.queryParam(name), "");
    }

    /** A page asks before a change with wide effects, and a script acts at once. */
    boolean asks() {
        return query("ask").equals("true");
    }

    /** Refuses a form that was filled from another of the {@link Versions}. A script names none. */
    void requireSeen(String version) {
        if (!query("seen").isEmpty() && !query("seen").equals(version)) {
            throw new Rejection(409, "This was changed elsewhere after the page was opened, so nothing was saved.");
        }
    }

    /** As a file to save, whatever is in it, so that nothing which was uploaded is ever a page of this site. */
    void download(String name, byte[] content) {
        String plain = name.replaceAll("[^\\w.-]", "_");
        http.header(
                        "Content-Disposition",
                        "attachment; filename=" + plain
                                + (plain.equals(name)
                                        ? ""
                                        : "; filename*=UTF-8''"
                                                + URLEncoder.encode(name, UTF_8)
                                                        .replace("+", "%20")
                                                        .replace("*", "%2A")))
                .contentType("application/octet-stream")
                .result(content);
    }

    Desk desk(List<Submission> submissions) {
        return new Desk(contest(), now, visitor, visible.tasks(contest()), submissions);
    }

    Arrival arrival() {
        return new Arrival(http, visible.site().exposure());
    }

    /** Where others reach the judge, the likeliest first. */
    List<Address> addresses() {
        return arrival().addresses();
    }

    /** A whole number in the query. */
    long number(String name, long otherwise) {
        return NUMBER.matcher(query(name)).matches() ? Long.parseLong(query(name)) : otherwise;
    }

    Frame frame(Visitor known) {
        Account account = known.account();
        return new Frame(
                known,
                http.path(),
                now,
                visible.unfinished(),
                known.isOwner() || (account != null && course.includes(account)));
    }

    void json(Object document) {
        http.contentType("application/json").result(JsonText.of(document));
    }

    /** A whole page. The template gets {@code frame}, and the parameters given as names and values in turn. */
    void page(String template, Object... parameters) {
        Visitor known = visitor;
        if (known.token().isEmpty()) {
            known = new Visitor(visitor.account(), false, Secrets.token(), visitor.mayPractise());
            AccessControl.setCookie(arrival(), known.token());
        }
        Map<String, Object> all = JsonText.object(parameters);
        all.put("frame", frame(known));
        http.contentType(CachedResponse.HTML)
                .result(Templates.render(template, all).getBytes(UTF_8));
    }

    /** A part of a page that the browser asks for again and again. */
    void part(String template, Object... parameters) {
        new CachedResponse(Templates.render(template, JsonText.object(parameters))).send(http);
    }
}
