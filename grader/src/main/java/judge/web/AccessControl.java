package judge.web;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import judge.problem.Catalog;
import judge.problem.Twins;
import judge.store.Account;
import judge.store.Accounts;
import judge.store.Secrets;
import judge.usecase.course.Course;

/** Decides whether a request may come in at all, who sent it, and whether they may have its route. */
final class AccessControl {
    /** The hash is of the one style that Turbo adds as it loads. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; img-src 'self' data:;"
            + " style-src 'self' 'sha256-WAyOw4V+FqDc35lQPyRADLBWbuNK8ahvYEaQIYF1+Ps=';"
            + " font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private final Site site;
    private final RequestCache cache;

    private final Course course;
    private final Cache<String, Boolean> ownersConnections =
            Caffeine.newBuilder().maximumSize(1000).executor(Runnable::run).build();

    /** Reading a shelf of thousands is too slow for each request. The problem that is asked for is always read afresh. */
    private final LoadingCache<Catalog, Twins> twins = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(5))
            .executor(Runnable::run)
            .build(catalog -> new Twins(catalog.summaries()));

    AccessControl(Site site, Course course) {
        this.course = course;
        this.site = site;
        this.cache = new RequestCache(site.store());
    }

    /** For every request, even one to a route that does not exist. */
    void screen(Context http) {
        http.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Cache-Control", "no-store")
                .header("X-Server-Time", Long.toString(site.clock().millis()));
        Arrival arrival = new Arrival(http, site.exposure());
        if (!site.exposure().answersTo(arrival.host())) {
            throw new Rejection(
                    403,
                    "The judge does not answer to this host name. Use its address, or start it with --name and that name.");
        }
        if (arrival.mustEncrypt()) {
            // Not for good, since the next server at this address may have --plain-http.
            http.status(307)
                    .header(
                            "Location",
                            "https://" + arrival.host() + http.req().getRequestURI()
                                    + (http.queryString() == null ? "" : "?" + http.queryString()))
                    .result("This judge takes HTTPS. Write https:// in its address.\n");
            http.skipRemainingHandlers();
        } else if (!arrival.isFromOwnPage()) {
            throw new Rejection(403, "This request came from another site's page, so it was refused.");
        }
    }

    /** Browsers share cookies between a host's ports, each of which may be another judge. Nor may plain HTTP replace one that HTTPS set. */
    private static String cookieName(Arrival arrival) {
        return (arrival.isEncrypted() ? "__Secure-judge-" : "judge-")
                + arrival.http().req().getLocalPort();
    }

    static void setCookie(Arrival arrival, String token) {
        Context http = arrival.http();
        http.header(
                "Set-Cookie",
                cookieName(arrival) + "=" + token + "; Path=/; HttpOnly; SameSite=Lax; Max-Age="
                        + Accounts.Purpose.SESSION.life().toSeconds()
                        + (arrival.isEncrypted() ? "; Secure" : ""));
    }

    /** The time is taken once the whole body is here, so nobody can start a submission early and finish it late. */
    RequestContext open(Context http, Route route) {
        RequestBody body = http.method().equals(HandlerType.POST) && !route.takesFile()
                ? RequestBody.read(http)
                : RequestBody.NONE;
        long now = site.clock().millis();
        RequestCache.Snapshot snapshot = cache.snapshot();
        Visitor visitor = identify(http, snapshot, now, route);
        CourseVisibility ofCourse = new CourseVisibility(course, visitor, now);
        return new RequestContext(
                http,
                body,
                new Visibility(
                        site,
                        cache,
                        visitor,
                        snapshot.contests(),
                        ofCourse,
                        new ProblemAccess(
                                site, visitor, snapshot.contests(), ofCourse, () -> twins.get(site.catalog()), now),
                        now));
    }

    private Visitor identify(Context http, RequestCache.Snapshot snapshot, long now, Route route) {
        String authorization = http.header("Authorization");
        boolean bearer = authorization != null && authorization.regionMatches(true, 0, "Bearer ", 0, 7);
        String token = bearer
                ? requireNonNull(authorization).substring(7).strip()
                : Objects.requireNonNullElse(http.cookie(cookieName(new Arrival(http, site.exposure()))), "");
        Account account =
                token.isEmpty() ? null : cache.holderOf(token, snapshot).orElse(null);
        if (bearer && account == null) {
            throw new Rejection(
                    401,
                    "This token has run out or was cancelled, as by a new password. Sign in again; in a terminal, with 'judge contest login' or 'judge course login'.");
        }
        boolean soloLive = snapshot.contests().stream()
                .anyMatch(contest ->
                        contest.isLive(now) && contest.sitterId() == (account == null ? Account.HOST : account).id());
        boolean roomLive = snapshot.contests().stream().anyMatch(contest -> contest.isLive(now) && !contest.isSolo());
        Account acting = account == null
                        && site.exposure().isPrivate()
                        && !roomLive
                        && isFromOwner(new Arrival(http, site.exposure()))
                ? Account.HOST
                : account;
        Visitor visitor = new Visitor(
                acting,
                account != null,
                token,
                acting != null && !soloLive && !Visibility.isInALiveRoom(acting, snapshot.contests(), cache, now));
        // A page that was made for one account must not go on as another, such as this machine's own user.
        String expected = http.header("X-Account");
        if (expected != null && (acting == null || !expected.equals(Long.toString(acting.id())))) {
            throw new Rejection(401, Visitor.SIGNED_OUT);
        }
        if (http.method().equals(HandlerType.POST)) {
            checkForgery(http, visitor, bearer, route);
        }
        return visitor;
    }

    /** Whether the account that runs the server made the connection, and not for someone else. */
    private boolean isFromOwner(Arrival arrival) {
        return !arrival.isForwarded()
                && ownersConnections.get(
                        arrival.http().req().getServletConnection().getConnectionId(),
                        unused -> site.isOwnersConnection().test(arrival.peer(), arrival.server()));
    }

    /** A form on another site cannot send JSON, and a script on one cannot hide its Origin. */
    private static void checkForgery(Context http, Visitor visitor, boolean bearer, Route route) {
        if (!Objects.requireNonNullElse(http.contentType(), "")
                .toLowerCase(Locale.ROOT)
                .matches(route.takesFile() ? "application/(json|octet-stream) *(;.*)?" : "application/json *(;.*)?")) {
            throw new Rejection(
                    415,
                    route.takesFile()
                            ? "Send it with the header Content-Type: application/octet-stream."
                            : "Send JSON, with the header Content-Type: application/json.");
        }
        boolean fromBrowser = http.header("Origin") != null || visitor.signedIn();
        if (!bearer
                && fromBrowser
                && (visitor.token().isEmpty()
                        || !Secrets.areEqual(
                                Objects.requireNonNullElse(http.header("X-CSRF-Token"), ""), visitor.csrfToken()))) {
            throw new Rejection(
                    403, "This page is out of date, or cookies are off. Reload it and try again; your draft is kept.");
        }
    }

    void admit(RequestContext call, Route.Access access) {
        Visitor visitor = call.visitor;
        if (access != Route.Access.ANYONE) {
            visitor.member();
        }
        boolean allowed = switch (access) {
            case ANYONE, MEMBER -> true;
            case PRACTICE -> {
                call.visible.requirePractice();
                yield true;
            }
            case CONTESTANT -> call.contest() != null;
            case STARTER -> visitor.isHost() || call.contest().isSolo();
            case ENROLLED -> call.assignment() != null;
            case STAFF -> call.course.staff().isPresent();
            case OWNER -> visitor.isOwner();
            case HOST -> visitor.isHost();
        };
        if (!allowed) {
            throw new Rejection(
                    403, "Only the host may do this. On the host's machine, 'judge host' prints a link that signs in.");
        }
    }
}
