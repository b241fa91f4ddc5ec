package judge.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import judge.Fixtures;
import judge.platform.cli.Invocation;
import judge.platform.cli.Services;
import judge.platform.cli.Terminal;

/** Runs the real commands in this JVM, in a folder of their own. */
public final class Cli {
    public record Result(int status, String out, String err) {
        public JsonNode json() throws IOException {
            return new ObjectMapper()
                    .enable(com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(out);
        }

        public Result succeeded() {
            assertThat(status).as(out + err).isZero();
            return this;
        }

        public void wasRefused(String... mentions) {
            assertThat(status).as(out + err).isEqualTo(2);
            assertThat(err).contains(mentions).doesNotContain("Exception", "\tat ");
            assertThat(out).isEmpty();
        }
    }

    private final Path folder;
    private final Map<String, String> changes = new HashMap<>();
    private InputStream in = InputStream.nullInputStream();
    private boolean terminal;

    public Cli(Path folder) {
        this.folder = folder;
        changes.put("JUDGE_HOME", folder.resolve("home").toString());
    }

    public Cli with(String variable, Object value) {
        changes.put(variable, value.toString());
        return this;
    }

    public Cli typing(String text) {
        return typing(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    public Cli typing(InputStream keyboard) {
        in = keyboard;
        return this;
    }

    public Cli onTerminal() {
        terminal = true;
        return this;
    }

    public static String solution(String path) {
        return Fixtures.ROOT
                .resolve("problems")
                .resolve(path.replaceFirst("/", "/solutions/"))
                .toString();
    }

    public Result run(String... args) {
        return run(new ByteArrayOutputStream(), new ByteArrayOutputStream(), args);
    }

    public Result run(ByteArrayOutputStream out, ByteArrayOutputStream err, String... args) {
        Map<String, String> environment = Fixtures.environment(changes);

        var io = new Invocation(
                in, new Terminal(out, terminal, environment), new Terminal(err, terminal, environment), folder);
        try (var services = new Services(environment, folder, io::notice, new AllFeatures())) {
            return new Result(Commands.execute(io, services, args), out.toString(UTF_8), err.toString(UTF_8));
        }
    }
}
