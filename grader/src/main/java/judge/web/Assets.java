package judge.web;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import judge.model.JudgeFault;

/** Scripts, styles and the editor, all from the jar. */
final class Assets {
    private static final String ACE = "/META-INF/resources/webjars/ace/1.23.4/";
    private static final Map<String, String> TYPES =
            Map.of("js", "text/javascript; charset=utf-8", "css", "text/css; charset=utf-8", "svg", "image/svg+xml");

    private final Map<String, Body> loaded = new ConcurrentHashMap<>();

    static Optional<byte[]> bytes(String name) {
        if (!name.matches("[a-z_-]+\\.(js|css|svg)")) {
            return Optional.empty();
        }
        String folder = name.equals("ace.css")
                ? ACE + "css/"
                : name.matches("ace\\.js|(mode|ext)-.*") ? ACE + "src-min-noconflict/" : "assets/";
        try (InputStream in = Assets.class.getResourceAsStream(folder + name)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new JudgeFault("Cannot read " + name + " from the judge's own jar", e);
        }
    }

    List<Route> routes() {
        return List.of(Route.get(
                "/assets/{name}",
                Route.Access.ANYONE,
                call -> loaded.computeIfAbsent(call.http.pathParam("name"), Assets::load)
                        .send(call.http)));
    }

    private static Body load(String name) {
        byte[] bytes = bytes(name).orElseThrow(() -> new Rejection(404, "There is no such file."));
        return new Body(requireNonNull(TYPES.get(name.substring(name.indexOf('.') + 1))), bytes);
    }
}
