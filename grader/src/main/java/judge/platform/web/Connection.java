package judge.platform.web;

import io.javalin.http.Context;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import judge.platform.network.Address;
import judge.platform.network.NetworkSettings;

/** How a request reached the server: from which address, by which name, encrypted or not, and whether through a proxy. */
public record Connection(Context http, NetworkSettings network) {
    String host() {
        return Objects.requireNonNullElse(http.header("Host"), "");
    }

    public InetSocketAddress peer() {
        return new InetSocketAddress(http.req().getRemoteAddr(), http.req().getRemotePort());
    }

    public InetSocketAddress server() {
        return new InetSocketAddress(http.req().getLocalAddr(), http.req().getLocalPort());
    }

    /** Plain HTTP is for this machine alone, wherever there is a certificate. */
    boolean mustEncrypt() {
        return network.certificate() != null
                && !http.req().isSecure()
                && !peer().getAddress().isLoopbackAddress();
    }

    boolean isForwarded() {
        return http.header("X-Forwarded-For") != null || http.header("Forwarded") != null;
    }

    /** Anyone can write the header. It counts where a proxy is expected, and then only its last address, which the proxy added. */
    public String visitorsAddress() {
        boolean isProxy = peer().getAddress().isLoopbackAddress()
                ? !network.shown().isEmpty()
                : network.certificate() == null && !network.proxies().isEmpty();
        String forwarded = String.join(",", Collections.list(http.req().getHeaders("X-Forwarded-For")));
        return isProxy && !forwarded.isBlank()
                ? forwarded.substring(forwarded.lastIndexOf(',') + 1).strip()
                : http.ip();
    }

    /** Whether the visitor's browser speaks HTTPS, to the judge or to its proxy. */
    boolean isEncrypted() {
        return http.req().isSecure()
                || "https".equals(http.header("X-Forwarded-Proto"))
                || Objects.requireNonNullElse(http.header("Origin"), "").startsWith("https://")
                || network.proxies().stream()
                        .anyMatch(proxy -> proxy.startsWith("https://")
                                && (NetworkSettings.isLoopback(host())
                                        ? isForwarded()
                                        : NetworkSettings.hostOf(proxy).equals(NetworkSettings.hostOf(host()))));
    }

    /** A proxy may drop the port from {@code Host}, or put the judge's own address there. */
    boolean isFromOwnPage() {
        String origin = http.header("Origin");
        if (origin == null) {
            return true;
        }
        String site = origin.toLowerCase(Locale.ROOT);
        String host = host().toLowerCase(Locale.ROOT);
        return network.proxies().contains(site)
                || site.matches(
                        "https?://" + Pattern.quote(host) + (network.names().contains(host) ? "(:\\d+)?" : ""));
    }

    /** Where others reach the judge. Unless a proxy's address was given, the name that this request came by is the surest. */
    List<Address> addresses() {
        if (!network.proxies().isEmpty() || !network.names().contains(NetworkSettings.hostOf(host()))) {
            return network.networkAddresses(http.req().getLocalPort());
        }
        return List.of(
                "https".equals(http.header("X-Forwarded-Proto"))
                        ? new Address("https://" + host(), "")
                        : network.direct(host(), false));
    }
}
