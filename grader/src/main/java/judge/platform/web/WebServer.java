package judge.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import judge.engine.files.JsonText;
import judge.engine.model.Declined;
import judge.engine.model.JudgeFault;
import judge.engine.model.Refusal;
import judge.platform.network.Connectors;
import judge.platform.store.Database;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Listens, passes each request through access control to its route, and puts every failure into words. */
public final class WebServer implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger("judge");

    private final Site site;
    private final RequestContext.Gate gate;
    private final List<Route> routes;
    private final Javalin javalin;
    private int wantedPort;

    /** {@code features} name the folders that have scripts and styles. */
    public WebServer(Site site, RequestContext.Gate gate, List<Route> routes, List<String> features) {
        this.site = site;
        this.gate = gate;
        this.routes = routes;
        this.javalin = Javalin.create(config -> configure(config, features));
    }

    private void configure(JavalinConfig config, List<String> features) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = CompressionStrategy.GZIP;
        Assets.serve(config, features);
        QueuedThreadPool threads = new QueuedThreadPool(500, 8, 10_000);
        threads.setName("web");
        threads.setMaxEvictCount(100);
        config.jetty.threadPool = threads;
        config.jetty.addConnector((jetty, settings) -> Connectors.of(jetty, settings, site.network(), wantedPort));
        config.routes.before(http -> Sessions.screen(site, http));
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
        config.routes.exception(HttpResponseException.class, (failure, http) -> {
            String reason = failure.getStatus() == 405
                    ? "This address does not take that method."
                    : "There is nothing at this address.";
            fail(http, new HttpRefusal(failure.getStatus(), reason));
        });
    }

    private void answer(Route route, Context http) {
        // What is worth compressing is cached that way.
        http.disableCompression();
        RequestContext call = gate.open(http, route);
        http.attribute("call", call);
        gate.admit(call, route);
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
        if (failure instanceof HttpRefusal rejection) {
            return rejection.status;
        }
        return failure instanceof Refusal || failure instanceof HttpException
                ? 400
                : failure instanceof JudgeFault ? 503 : 500;
    }

    private void fail(Context http, Exception failure) {
        int status = statusOf(failure);
        String reason = status == 500
                ? "A fault in the judge. The server's terminal says more."
                : String.valueOf(failure.getMessage());
        if (status >= 500) {
            LOG.log(
                    Level.WARNING,
                    status == 500 ? "A fault in the judge, on " + http.path() : reason,
                    status == 500 ? failure : null);
        }
        // The full reason names the database, so it goes to the server's terminal alone.
        String message = failure instanceof Database.Unavailable
                        && (site.store().database().isShared()
                                || !site.network().isPrivate())
                ? "The judge's database is full or away. Try again in a moment, and tell the host."
                : reason;
        if (status == 429 || status == 503) {
            http.header("Retry-After", "5");
        }
        RequestContext call = http.attribute("call");
        http.status(status);
        if (http.path().matches("/api/.*|/metrics|/health|.*/parts/.*")) {
            http.contentType("application/json").result(JsonText.of(new Replies.Failure(message)));
        } else if (status == 401) {
            http.redirect("/login");
        } else {
            // After a fault the database may not be there to ask.
            Visitor visitor = call == null ? Visitor.STRANGER : call.visitor;
            PageFrame frame = call != null && status < 500
                    ? gate.frame(call, call.visitor)
                    : new PageFrame(visitor, http.path(), site.clock().millis(), out -> {}, false, language -> true);
            http.contentType(CachedResponse.HTML)
                    .result(Html.of(out -> JteErrorGenerated.render(out, null, frame, message))
                            .getBytes(UTF_8));
        }
    }

    /** Returns the port, which the system chooses if 0 is asked for. */
    public int start(int port) {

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
                            : "Cannot listen on " + site.network().address().getHostAddress() + ", port " + port + ": "
                                    + cause.getMessage() + ". Use an address of this machine, and a port above 1023.",
                    e);
        }
        return javalin.port();
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
