package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import judge.model.Declined;
import judge.model.JudgeFault;
import judge.model.Refusal;
import judge.practice.Journal;
import judge.problem.JsonText;
import judge.store.Contests;
import judge.store.Database;
import judge.store.SlipKey;
import judge.usecase.ContestProgress;
import judge.usecase.Histories;
import judge.usecase.Intake;
import judge.usecase.Play;
import judge.usecase.WriteProblem;
import judge.usecase.contest.JournalSolves;
import judge.usecase.course.Course;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Listens, passes each request through access control to its route, and puts every failure into words. */
public final class WebServer implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger("judge");

    private final Site site;
    private final AccessControl access;
    private final Histories history;
    private final JournalSolves solves;
    private final Play games;
    private final ScoreboardCache boards;
    private final Course course;
    private final Uploads uploads;
    private final List<Route> routes;
    private final Javalin javalin;
    private int wantedPort;
    private final ScheduledExecutorService chores = Executors.newScheduledThreadPool(2);

    record Failure(String error) {}

    public WebServer(Site site) {
        this.site = site;
        Path home = site.home();
        SlipKey slips = new SlipKey(home);
        this.course = new Course(site.store(), site.judge(), site.languages(), slips, site.clock());
        this.uploads = new Uploads(home.resolve("incoming"));
        HandInRoutes handIns = new HandInRoutes(site, course, uploads);
        this.access = new AccessControl(site, course);
        this.history = new Histories(
                site.store(),
                new Journal(home),
                (account, headway) -> ContestProgress.addTo(
                        headway, site.store(), account, site.clock().millis()));
        this.solves = new JournalSolves(site.store(), new Journal(home));
        this.games = new Play(site.judge());
        this.boards = new ScoreboardCache(site.store());
        this.routes = Stream.of(
                        new SignInRoutes(site.store()).routes(),
                        new PracticeRoutes(site, history).routes(),
                        new GameRoutes(new Intake(site.store(), site.languages()), games).routes(),
                        new AuthoringRoutes(site, uploads).routes(),
                        new SubmissionRoutes(site, handIns).routes(),
                        handIns.routes(),
                        new StudentRoutes(site, course).routes(),
                        new SettingRoutes(site, course, uploads).routes(),
                        new RosterRoutes(site, course, uploads).routes(),
                        new MarksRoutes(site, course).routes(),
                        new ReviewRoutes(site, course).routes(),
                        new DraftRoutes(site.store()).routes(),
                        new ContestSetupRoutes(site, history, slips, uploads).routes(),
                        new ContestRoutes(site, boards).routes(),
                        new ContestLogRoutes(site.store(), boards).routes(),
                        new ProjectorRoutes(site, boards).routes(),
                        new HostRoutes(site, boards).routes(),
                        new StatusRoutes(site).routes())
                .flatMap(List::stream)
                .toList();
        this.javalin = Javalin.create(this::configure);
    }

    List<Route> routes() {
        return routes;
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = CompressionStrategy.GZIP;
        Assets.serve(config);
        QueuedThreadPool threads = new QueuedThreadPool(500, 8, 10_000);
        threads.setName("web");
        threads.setMaxEvictCount(100);
        config.jetty.threadPool = threads;
        config.jetty.addConnector((jetty, settings) -> Connectors.of(jetty, settings, site.exposure(), wantedPort));
        config.routes.before(access::screen);
        for (Route route : routes) {
            config.routes.addHttpHandler(
                    route.method().equals("GET") ? HandlerType.GET : HandlerType.POST,
                    route.path(),
                    http -> answer(route, http));
            // Javalin would answer 200 without asking the route. A preview of the host's link must not use it up.
            if (route.method().equals("GET") && !route.path().startsWith("/login/")) {
                config.routes.addHttpHandler(HandlerType.HEAD, route.path(), http -> answer(route, http));
            }
        }
        config.routes.exception(Exception.class, (failure, http) -> fail(http, failure));
        config.routes.exception(
                HttpResponseException.class,
                (failure, http) -> fail(
                        http,
                        new Rejection(
                                failure.getStatus(),
                                failure.getStatus() == 405
                                        ? "This address does not take that method."
                                        : "There is nothing at this address.")));
    }

    private void answer(Route route, Context http) {
        // What is worth compressing is cached that way.
        http.disableCompression();
        RequestContext call = access.open(http, route);
        http.attribute("call", call);
        access.admit(call, route.access());
        route.handler().accept(call);
    }

    private static int statusOf(Exception failure) {
        if (failure instanceof Declined declined) {
            return switch (declined.reason()) {
                case NOT_ALLOWED -> 403;
                case UNKNOWN -> 404;
                case CONFLICT -> 409;
                case TOO_LARGE -> 413;
                case UNSUPPORTED -> 422;
                case TOO_MANY -> 429;
            };
        }
        if (failure instanceof Rejection rejection) {
            return rejection.status;
        }
        return failure instanceof Refusal || failure instanceof HttpException
                ? 400
                : failure instanceof JudgeFault ? 503 : 500;
    }

    private void fail(Context http, Exception failure) {
        int status = statusOf(failure);
        String message = status == 500
                ? "A fault in the judge. The server's terminal says more."
                : String.valueOf(failure.getMessage());
        if (status >= 500) {
            LOG.log(
                    Level.WARNING,
                    status == 500 ? "A fault in the judge, on " + http.path() : message,
                    status == 500 ? failure : null);
        }
        if (failure instanceof Database.Unavailable
                && (site.store().database().isShared() || !site.exposure().isPrivate())) {
            // The full reason names the database, so it goes to the server's terminal alone.
            message = "The judge's database is full or away. Try again in a moment, and tell the host.";
        }
        if (status == 429 || status == 503) {
            http.header("Retry-After", "5");
        }
        RequestContext call = http.attribute("call");
        http.status(status);
        if (http.path().matches("/api/.*|/metrics|/health|.*/parts/.*")) {
            http.contentType("application/json").result(JsonText.of(new Failure(message)));
        } else if (status == 401) {
            http.redirect("/login");
        } else {
            // After a fault the database may not be there to ask.
            Frame frame = call != null && status < 500
                    ? call.frame(call.visitor)
                    : new Frame(
                            call == null ? Visitor.STRANGER : call.visitor,
                            http.path(),
                            site.clock().millis());
            http.contentType(CachedResponse.HTML)
                    .result(Templates.render("error", Map.of("frame", frame, "message", message))
                            .getBytes(UTF_8));
        }
    }

    /** Returns the port, which the system chooses if 0 is asked for. */
    @SuppressWarnings("FutureReturnValueIgnored") // The chores report their own failures.
    public int start(int port) {
        new WriteProblem(site.judge(), site.catalog()).tidyUp();
        try {
            wantedPort = port;
            javalin.start();
        } catch (RuntimeException e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new Refusal(
                    String.valueOf(cause.getMessage()).contains("in use")
                            ? "Port " + port
                                    + " is in use by another program. Choose another, for example with: --port "
                                    + (port % 65_535 + 1)
                            : "Cannot listen on " + site.exposure().address().getHostAddress() + ", port " + port + ": "
                                    + cause.getMessage() + ". Use an address of this machine, and a port above 1023.",
                    e);
        }
        uploads.clear();
        chores.execute(() -> patiently(course::resume));
        // After a restart, a whole room asks for this at once.
        chores.execute(() -> patiently(() -> new Contests(site.store())
                .all().stream()
                        .filter(one -> !one.isSolo() && !one.isImported())
                        .limit(1)
                        .forEach(boards::of)));
        chores.scheduleWithFixedDelay(() -> patiently(course::keepUp), 1, 1, TimeUnit.SECONDS);
        chores.scheduleWithFixedDelay(history::catchUp, 0, 500, TimeUnit.MILLISECONDS);
        chores.scheduleWithFixedDelay(() -> patiently(solves::catchUp), 0, 2, TimeUnit.SECONDS);
        chores.scheduleWithFixedDelay(games::closeIdle, 5, 5, TimeUnit.SECONDS);
        return javalin.port();
    }

    private static void patiently(Runnable chore) {
        try {
            chore.run();
        } catch (JudgeFault | Refusal triedAgainWhenItIsAskedFor) {
            LOG.warning(triedAgainWhenItIsAskedFor.getMessage());
        }
    }

    @Override
    public void close() {
        javalin.stop();
        chores.shutdown();
        history.catchUp();
        patiently(solves::catchUp);
        games.close();
    }
}
