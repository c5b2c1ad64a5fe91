FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
	go build -trimpath -ldflags "-s -w -X main.stampedVersion=$VERSION" -o /out/president ./cmd/president \
	&& CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH cmd/president/packaging/notices.sh >/out/NOTICES \
	&& cp LICENSE /out \
	&& mkdir -m 0700 /out/data

FROM scratch
COPY --from=build /out/president /out/LICENSE /out/NOTICES /
# A new volume takes its owner from the folder that it covers.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV PRESIDENT_DATA=/data
ENV PRESIDENT_METRICS=127.0.0.1:2280
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["/president", "health"]
EXPOSE 2222
ENTRYPOINT ["/president"]
