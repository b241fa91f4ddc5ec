package judge.platform.web;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import judge.engine.model.Declined;
import judge.engine.model.text.Digests;
import judge.platform.store.Account;
import judge.platform.store.Accounts;
import judge.platform.store.Secrets;

/** Decides whether a request may come in at all, and who sent it. */
public final class Sessions {
    /** The hash is of the one style that Turbo adds as it loads. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; img-src 'self' data:;"
            + " style-src 'self' 'sha256-WAyOw4V+FqDc35lQPyRADLBWbuNK8ahvYEaQIYF1+Ps=';"
            + " font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private final Site site;
    private final Cache<String, Account> holders = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();
    private final Cache<String, Boolean> ownersConnections =
            Caffeine.newBuilder().maximumSize(1000).executor(Runnable::run).build();

    public Sessions(Site site) {
        this.site = site;
    }

    /** For every request, even one to a route that does not exist. */
    static void screen(Site site, Context http) {
        http.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Cache-Control", "no-store")
                .header("X-Server-Time", Long.toString(site.clock().millis()));
        Connection connection = new Connection(http, site.network());
        if (!site.network().answersTo(connection.host())) {
            throw Declined.notAllowed(
                    "The judge does not answer to this host name. Use its address, or start it with --name and that name.");
        }
        if (connection.mustEncrypt()) {
            // Not for good, since the next server at this address may have --plain-http.
            http.status(307)
                    .header(
                            "Location",
                            "https://" + connection.host() + http.req().getRequestURI()
                                    + (http.queryString() == null ? "" : "?" + http.queryString()))
                    .result("This judge takes HTTPS. Write https:// in its address.\n");
            http.skipRemainingHandlers();
        } else if (!connection.isFromOwnPage()) {
            throw Declined.notAllowed("This request came from another site's page, so it was refused.");
        }
    }

    /** Browsers share cookies between a host's ports, each of which may be another judge. Nor may plain HTTP replace one that HTTPS set. */
    private static String cookieName(Connection connection) {
        return (connection.isEncrypted() ? "__Secure-judge-" : "judge-")
                + connection.http().req().getLocalPort();
    }

    public static void setCookie(Connection connection, String token) {
        Context http = connection.http();
        http.header(
                "Set-Cookie",
                cookieName(connection) + "=" + token + "; Path=/; HttpOnly; SameSite=Lax; Max-Age="
                        + Accounts.Purpose.SESSION.life().toSeconds()
                        + (connection.isEncrypted() ? "; Secure" : ""));
    }

    /**
     * The sender, who may not practise until the caller says so.
     *
     * @param revocations how often tokens have been cancelled so far
     * @param admitsOwner whether the machine's own user needs no login just now
     */
    public Visitor identify(Context http, Route route, long revocations, boolean admitsOwner) {
        Connection connection = new Connection(http, site.network());
        String authorization = http.header("Authorization");
        boolean bearer = authorization != null && authorization.regionMatches(true, 0, "Bearer ", 0, 7);
        String token = bearer
                ? requireNonNull(authorization).substring(7).strip()
                : Objects.requireNonNullElse(http.cookie(cookieName(connection)), "");
        Account account = token.isEmpty() ? null : holderOf(token, revocations).orElse(null);
        if (bearer && account == null) {
            throw new HttpRefusal(
                    401,
                    "This token has run out or was cancelled, as by a new password. Sign in again; in a terminal, with 'judge contest login' or 'judge course login'.");
        }
        Account acting = account == null && site.network().isPrivate() && admitsOwner && isFromOwner(connection)
                ? Account.HOST
                : account;
        Visitor visitor = new Visitor(acting, account != null, token, false);
        // A page that was made for one account must not go on as another, such as this machine's own user.
        String expected = http.header("X-Account");
        if (expected != null && (acting == null || !expected.equals(Long.toString(acting.id())))) {
            throw new HttpRefusal(401, Visitor.SIGNED_OUT);
        }
        if (http.method().equals(HandlerType.POST)) {
            checkForgery(http, visitor, bearer, route);
        }
        return visitor;
    }

    /** A token that runs out may be honoured for a minute longer. One that is cancelled is not. */
    private Optional<Account> holderOf(String token, long revocations) {
        String key = revocations + " " + Digests.of(token);
        Optional<Account> holder = Optional.ofNullable(holders.getIfPresent(key));
        if (holder.isEmpty()) {
            holder = site.store().accounts().holderOf(token);
            holder.ifPresent(account -> holders.put(key, account));
        }
        return holder;
    }

    /** Whether the account that runs the server made the connection, and not for someone else. */
    private boolean isFromOwner(Connection connection) {
        return !connection.isForwarded()
                && ownersConnections.get(
                        connection.http().req().getServletConnection().getConnectionId(),
                        unused -> site.isOwnersConnection().test(connection.peer(), connection.server()));
    }

    /** A form on another site cannot send JSON, and a script on one cannot hide its Origin. */
    private static void checkForgery(Context http, Visitor visitor, boolean bearer, Route route) {
        if (!Objects.requireNonNullElse(http.contentType(), "")
                .toLowerCase(Locale.ROOT)
                .matches(route.takesFile() ? "application/(json|octet-stream) *(;.*)?" : "application/json *(;.*)?")) {
            throw new HttpRefusal(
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
            throw Declined.notAllowed(
                    "This page is out of date, or cookies are off. Reload it and try again; your draft is kept.");
        }
    }
}
