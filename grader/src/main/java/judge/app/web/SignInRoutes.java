package judge.app.web;

import static judge.platform.web.RequestBody.required;
import static judge.platform.web.Route.Access.ANYONE;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import judge.contest.TakePart;
import judge.contest.rules.Contest;
import judge.contest.store.Teams;
import judge.contest.web.ContestAccess;
import judge.course.web.CourseAccess;
import judge.engine.model.Declined;
import judge.engine.model.Refusal;
import judge.engine.model.text.TypedText;
import judge.platform.access.SignIns;
import judge.platform.store.Account;
import judge.platform.store.Accounts;
import judge.platform.store.Secrets;
import judge.platform.store.Store;
import judge.platform.web.HttpRefusal;
import judge.platform.web.Replies;
import judge.platform.web.RequestContext;
import judge.platform.web.Routes;
import judge.platform.web.Sessions;
import judge.platform.web.Throttle;
import judge.platform.web.WebFeature;
import org.jspecify.annotations.Nullable;

/**
 * Joining, signing in and out. A room shares one address, so the limits count failures, and count them by name where
 * there is one.
 */
final class SignInRoutes implements WebFeature {
    private static final int SHORTEST_PASSWORD = 8;
    private static final int LONGEST_PASSWORD = 200;

    private final Store store;
    private final SignIns signIns;
    private final Throttle wrongPasswords =
            new Throttle(10, Duration.ofSeconds(6), "Too many wrong passwords for this name. Wait a few seconds.");
    private final Throttle wrongCodes =
            new Throttle(300, Duration.ofMillis(500), "Too many wrong codes from this address. Wait a few seconds.");
    private final Throttle newAccounts =
            new Throttle(1000, Duration.ofSeconds(2), "Too many new teams from this address. Wait a few seconds.");

    /** Hashing is slow on purpose, and must leave cores for judging. */
    private final Semaphore hashing =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);

    record Credentials(
            @Nullable String code,
            @Nullable String name,
            @Nullable String password) {}

    /** {@code next} is the page to open. */
    record SignedIn(
            String name,
            String next,
            @Nullable Long contest,
            @Nullable String token) {}

    SignInRoutes(Store store) {
        this.store = store;
        this.signIns = new SignIns(store);
    }

    @Override
    public void addTo(Routes routes) {
        routes.page("/login", ANYONE, (call, out) -> JteLoginGenerated.render(out, null, call.frame()));
        routes.get("/login/{link}", ANYONE, this::followLink);
        routes.page("/join", ANYONE, (call, out) -> {
            JteJoinGenerated.render(out, null, call.frame(), call.query("code"));
        });
        routes.post("/api/login", ANYONE, this::login);
        routes.post("/api/join", ANYONE, this::join);
        routes.post("/api/logout", ANYONE, call -> {
            signIns.signOut(call.visitor.token());
            Sessions.setCookie(call.connection(), Secrets.token());
            call.json(new Replies.Next("/login"));
        });
    }

    private void login(RequestContext call) {
        Credentials given = call.body.as(Credentials.class);
        signIn(call, authenticated(call, required(given.name(), "name"), required(given.password(), "password")), null);
    }

    private void followLink(RequestContext call) {
        if (!call.visitor.isHost()) {
            if (call.http.pathParam("link").startsWith(Accounts.OWN_ACCOUNT)
                    && !call.site
                            .isOwnersConnection()
                            .test(call.connection().peer(), call.connection().server())) {
                throw Declined.notAllowed(
                        "This link is for the account that runs the judge. Open the one that 'judge serve' printed.");
            }
            Sessions.setCookie(
                    call.connection(),
                    signIns.followHostLink(call.http.pathParam("link"))
                            .orElseThrow(
                                    () -> Declined.notAllowed(
                                            "This link has been used, or is over a day old. On the host's machine, 'judge host' prints a new one.")));
        }
        call.http.redirect(ContestAccess.of(call).all().stream()
                .filter(contest -> !contest.isAnothers(Account.HOST.id()) && !contest.isImported())
                .findFirst()
                .filter(contest -> contest.phase(call.now) != Contest.Phase.FINISHED)
                .map(contest -> "/contests/" + contest.id() + (contest.isSolo() ? "" : "/host"))
                .orElse("/"));
    }

    private Account authenticated(RequestContext call, String name, String password) {
        HttpRefusal wrong =
                new HttpRefusal(401, "The name or the password is wrong. The host can give you a new password.");
        List<Account> meant = store.accounts().called(name);
        if (meant.isEmpty() || password.length() > LONGEST_PASSWORD) {
            throw wrong;
        }
        String key = meant.get(0).id() + " " + call.connection().visitorsAddress();
        wrongPasswords.take(key);
        Account account = meant.stream()
                .filter(one -> inTurn(() -> store.accounts().hasPassword(one, password)))
                .findFirst()
                .orElseThrow(() -> wrong);
        wrongPasswords.giveBack(key);
        return account;
    }

    private <T> T inTurn(Supplier<T> hash) {
        hashing.acquireUninterruptibly();
        try {
            return hash.get();
        } finally {
            hashing.release();
        }
    }

    private void join(RequestContext call) {
        Credentials given = call.body.as(Credentials.class);
        String code = required(given.code(), "code");
        wrongCodes.take(call.connection().visitorsAddress());
        Contest contest = ContestAccess.of(call).all().stream()
                .filter(one -> Secrets.isCode(code, one.joinCode()))
                .findFirst()
                .orElse(null);
        if (contest == null && !Secrets.isCode(code, signIns.practiceCode())) {
            throw Declined.notAllowed("That is not the join code. Check it with the host.");
        }
        wrongCodes.giveBack(call.connection().visitorsAddress());
        if (contest != null && contest.isOver(call.now)) {
            throw Declined.notAllowed(contest.name() + " is over. If you took part, sign in.");
        }
        Account account = given.name() == null && call.visitor.signedIn() && !call.visitor.isHost()
                ? call.visitor.member()
                : enrolled(
                        call,
                        TypedText.name(required(given.name(), "name"), "The name"),
                        required(given.password(), "password"));
        if (contest != null) {
            new TakePart(store, contest, account).join();
        }
        signIn(call, account, contest);
    }

    /** A name that exists is its owner's to bring to another contest, with its password. */
    private Account enrolled(RequestContext call, String name, String password) {
        HttpRefusal taken = new HttpRefusal(
                409, "The name '" + name + "' is taken. Choose another; if it is yours, type its password.");
        if (store.accounts().withLogin(name).isPresent()) {
            try {
                return authenticated(call, name, password);
            } catch (HttpRefusal e) {
                throw e.status == 401 ? taken : e;
            }
        }
        if (password.strip().length() < SHORTEST_PASSWORD || password.length() > LONGEST_PASSWORD) {
            throw new Refusal("Choose a password of " + SHORTEST_PASSWORD + " to " + LONGEST_PASSWORD + " characters.");
        }
        newAccounts.take(call.connection().visitorsAddress());
        return signIns.register(name, inTurn(() -> Secrets.hashOfPassword(password)))
                .orElseThrow(() -> taken);
    }

    /** A browser gets the token as a cookie that its scripts cannot read; any other caller gets it in the answer. */
    private void signIn(RequestContext call, Account account, @Nullable Contest joined) {
        String token = signIns.signIn(account);
        Set<Long> entered = new Teams(store).contestsOf(account);
        Optional<Contest> contest = Optional.ofNullable(joined)
                .or(() -> ContestAccess.of(call).all().stream()
                        .filter(one -> entered.contains(one.id()) && one.phase(call.now) != Contest.Phase.FINISHED)
                        .min(Comparator.comparing((Contest one) -> !one.isLive(call.now))
                                .thenComparing(one -> -one.id())));
        boolean browser = call.http.header("Origin") != null;
        if (browser) {
            Sessions.setCookie(call.connection(), token);
        }
        call.json(new SignedIn(
                account.name(),
                contest.map(one -> "/contests/" + one.id())
                        .orElseGet(() -> CourseAccess.of(call).includes(account) ? "/assignments" : "/"),
                contest.map(Contest::id).orElse(null),
                browser ? null : token));
    }
}
