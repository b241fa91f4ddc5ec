package judge.web;

import static judge.web.RequestBody.required;
import static judge.web.Route.Access.ANYONE;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import judge.contest.Contest;
import judge.model.Refusal;
import judge.model.Words;
import judge.store.Account;
import judge.store.Accounts;
import judge.store.Secrets;
import judge.store.Store;
import judge.store.Teams;
import judge.usecase.SignIns;
import judge.usecase.contest.TakePart;
import org.jspecify.annotations.Nullable;

/**
 * Joining, signing in and out. A room shares one address, so the limits count failures, and count them by name where
 * there is one.
 */
final class SignInRoutes {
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

    record SignedOut(String next) {}

    SignInRoutes(Store store) {
        this.store = store;
        this.signIns = new SignIns(store);
    }

    List<Route> routes() {
        return List.of(
                Route.get("/login", ANYONE, call -> call.page("login")),
                Route.get("/login/{link}", ANYONE, this::followLink),
                Route.get(
                        "/join",
                        ANYONE,
                        call -> call.page(
                                "join", "code", Objects.requireNonNullElse(call.http.queryParam("code"), ""))),
                Route.post("/api/login", ANYONE, this::login),
                Route.post("/api/join", ANYONE, this::join),
                Route.post("/api/logout", ANYONE, call -> {
                    signIns.signOut(call.visitor.token());
                    AccessControl.setCookie(call.arrival(), Secrets.token());
                    call.json(new SignedOut("/login"));
                }));
    }

    private void login(RequestContext call) {
        Credentials given = call.body.as(Credentials.class);
        signIn(call, authenticated(call, required(given.name(), "name"), required(given.password(), "password")), null);
    }

    private void followLink(RequestContext call) {
        if (!call.visitor.isHost()) {
            if (call.http.pathParam("link").startsWith(Accounts.OWN_ACCOUNT)
                    && !call.visible
                            .site()
                            .isOwnersConnection()
                            .test(call.arrival().peer(), call.arrival().server())) {
                throw new Rejection(
                        403,
                        "This link is for the account that runs the judge. Open the one that 'judge serve' printed.");
            }
            AccessControl.setCookie(
                    call.arrival(),
                    signIns.followHostLink(call.http.pathParam("link"))
                            .orElseThrow(
                                    () -> new Rejection(
                                            403,
                                            "This link has been used, or is over a day old. On the host's machine, 'judge host' prints a new one.")));
        }
        call.http.redirect(call.visible.all().stream()
                .filter(contest -> !contest.isAnothers(Account.HOST.id()) && !contest.isImported())
                .findFirst()
                .filter(contest -> contest.phase(call.now) != Contest.Phase.FINISHED)
                .map(contest -> "/contests/" + contest.id() + (contest.isSolo() ? "" : "/host"))
                .orElse("/"));
    }

    private Account authenticated(RequestContext call, String name, String password) {
        Rejection wrong =
                new Rejection(401, "The name or the password is wrong. The host can give you a new password.");
        List<Account> meant = store.accounts().called(name);
        if (meant.isEmpty() || password.length() > LONGEST_PASSWORD) {
            throw wrong;
        }
        String key = meant.get(0).id() + " " + call.arrival().visitorsAddress();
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
        wrongCodes.take(call.arrival().visitorsAddress());
        Contest contest = call.visible.all().stream()
                .filter(one -> Secrets.isCode(code, one.joinCode()))
                .findFirst()
                .orElse(null);
        if (contest == null && !Secrets.isCode(code, signIns.practiceCode())) {
            throw new Rejection(403, "That is not the join code. Check it with the host.");
        }
        wrongCodes.giveBack(call.arrival().visitorsAddress());
        if (contest != null && contest.isOver(call.now)) {
            throw new Rejection(403, contest.name() + " is over. If you took part, sign in.");
        }
        Account account = given.name() == null && call.visitor.signedIn() && !call.visitor.isHost()
                ? call.visitor.member()
                : enrolled(
                        call,
                        Words.name(required(given.name(), "name"), "The name"),
                        required(given.password(), "password"));
        if (contest != null) {
            new TakePart(store, contest, account).join();
        }
        signIn(call, account, contest);
    }

    /** A name that exists is its owner's to bring to another contest, with its password. */
    private Account enrolled(RequestContext call, String name, String password) {
        Rejection taken = new Rejection(
                409, "The name '" + name + "' is taken. Choose another; if it is yours, type its password.");
        if (store.accounts().withLogin(name).isPresent()) {
            try {
                return authenticated(call, name, password);
            } catch (Rejection e) {
                throw e.status == 401 ? taken : e;
            }
        }
        if (password.strip().length() < SHORTEST_PASSWORD || password.length() > LONGEST_PASSWORD) {
            throw new Refusal("Choose a password of " + SHORTEST_PASSWORD + " to " + LONGEST_PASSWORD + " characters.");
        }
        newAccounts.take(call.arrival().visitorsAddress());
        return signIns.register(name, inTurn(() -> Secrets.hashOfPassword(password)))
                .orElseThrow(() -> taken);
    }

    /** A browser gets the token as a cookie that its scripts cannot read; any other caller gets it in the answer. */
    private void signIn(RequestContext call, Account account, @Nullable Contest joined) {
        String token = signIns.signIn(account);
        Set<Long> entered = new Teams(store).contestsOf(account);
        Optional<Contest> contest = Optional.ofNullable(joined)
                .or(() -> call.visible.all().stream()
                        .filter(one -> entered.contains(one.id()) && one.phase(call.now) != Contest.Phase.FINISHED)
                        .min(Comparator.comparing((Contest one) -> !one.isLive(call.now))
                                .thenComparing(one -> -one.id())));
        boolean browser = call.http.header("Origin") != null;
        if (browser) {
            AccessControl.setCookie(call.arrival(), token);
        }
        call.json(new SignedIn(
                account.name(),
                contest.map(one -> "/contests/" + one.id())
                        .orElseGet(() -> call.course.includes(account) ? "/assignments" : "/"),
                contest.map(Contest::id).orElse(null),
                browser ? null : token));
    }
}
