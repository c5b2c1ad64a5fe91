# Docker can make every player seem to come from one local address, so this server lets in
# only listed keys. Put your own public key in keys/admins, and invite the others.
services:
  president:
    build: .
    container_name: president
    restart: unless-stopped
    ports:
      - "2222:2222"
    # Any flag, as a variable.
    environment:
      PRESIDENT_ALLOW: /keys/admins
      PRESIDENT_ADMINS: /keys/admins
    volumes:
      - data:/data
      - type: bind
        source: ./keys
        target: /keys
        read_only: true
        bind: { create_host_path: false }
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
