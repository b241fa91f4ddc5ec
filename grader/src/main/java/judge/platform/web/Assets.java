package judge.platform.web;

import static java.util.Objects.requireNonNull;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.staticfiles.JavalinStaticResourceHandler;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.model.Declined;

/** Every feature's scripts and styles, and the editor, all from the jar and side by side under {@code /assets}. */
final class Assets {
    private static final String WEBJARS = "/META-INF/resources/webjars/";
    private static final List<String> LIBRARIES = List.of(
            WEBJARS + "ace/1.23.4/css",
            WEBJARS + "ace/1.23.4/src-min-noconflict",
            WEBJARS + "hotwired__turbo/8.0.21/dist");

    private static final Map<String, String> TYPES =
            Map.of("js", "text/javascript; charset=utf-8", "css", "text/css; charset=utf-8", "woff2", "font/woff2");

    private Assets() {}

    /** Its jar lists no folders, without which Javalin will not serve one. */
    private static void katex(Context http) {
        Matcher name = Pattern.compile("(?:katex\\.min|fonts/[\\w-]+)\\.(js|css|woff2)")
                .matcher(http.pathParam("file"));
        InputStream file = name.matches()
                ? Assets.class.getResourceAsStream(WEBJARS + "katex/0.18.11/dist/" + name.group())
                : null;
        if (file == null) {
            throw Declined.unknown("There is nothing at this address.");
        }
        http.header("Cache-Control", "private, max-age=3600")
                .contentType(requireNonNull(TYPES.get(name.group(1))))
                .result(file);
    }

    /** This handler's tags change with each build. Jetty's go by the dates inside the jar, which never do. */
    static void serve(JavalinConfig config, List<String> features) {
        config.resourceHandler(new JavalinStaticResourceHandler());
        config.routes.get("/assets/katex/<file>", Assets::katex);
        for (String folder : Stream.concat(
                        features.stream().map(feature -> "/judge/" + feature + "/web/assets"), LIBRARIES.stream())
                .toList()) {
            config.staticFiles.add(files -> {
                files.hostedPath = "/assets";
                files.directory = folder;
                files.precompressMaxSize = 1 << 20;
                files.headers = Map.of("Cache-Control", "private, no-cache", "Vary", "Accept-Encoding");
                files.mimeTypes.add("text/javascript; charset=utf-8", "js");
                files.mimeTypes.add("text/css; charset=utf-8", "css");
            });
        }
    }
}
