services:
  president:
    build: .
    container_name: president
    restart: unless-stopped
    # Docker can make every player look local. Read "Docker" in docs/hosting.md
    # before you run this on a machine that the internet can reach.
    ports:
      - "2222:2222"
    # Any flag, as a variable.
    environment:
      PRESIDENT_BOTS: regular
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
