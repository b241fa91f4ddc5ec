package judge.web;

import io.javalin.config.JavalinConfig;
import io.javalin.http.staticfiles.JavalinStaticResourceHandler;
import java.util.List;
import java.util.Map;

/** Scripts, styles and the editor, all from the jar. */
final class Assets {
    private static final String WEBJARS = "/META-INF/resources/webjars/";
    private static final List<String> FOLDERS = List.of(
            "/judge/web/assets",
            WEBJARS + "ace/1.23.4/css",
            WEBJARS + "ace/1.23.4/src-min-noconflict",
            WEBJARS + "hotwired__turbo/8.0.21/dist",
            WEBJARS + "katex/0.18.11/dist");

    private Assets() {}

    /** This handler's tags change with each build. Jetty's go by the dates inside the jar, which never do. */
    static void serve(JavalinConfig config) {
        config.resourceHandler(new JavalinStaticResourceHandler());
        for (String folder : FOLDERS) {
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
