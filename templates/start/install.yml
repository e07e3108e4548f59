      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.12"
      - name: Install shipgen
{% if not own %}
        env:
          # shipgen's git repository. End it with @COMMIT or @TAG to pin shipgen, and with it every dependency.
          SHIPGEN_URL: "<< url or '' >>"
{% endif %}
        run: |
{% if not own %}
          if [ -z "$SHIPGEN_URL" ]; then
            echo "::error::Set SHIPGEN_URL in this workflow to the https URL of shipgen's git repository."
            exit 1
          fi
          repository=$SHIPGEN_URL version=HEAD
          if [[ $SHIPGEN_URL =~ ^(.+://[^/]*/[^@]+)@(.+)$ ]]; then
            repository=${BASH_REMATCH[1]} version=${BASH_REMATCH[2]}
          fi
          git clone -q --filter=blob:none "$repository" "$RUNNER_TEMP/shipgen"
          cd "$RUNNER_TEMP/shipgen"
          git checkout -q "$version" --
{% endif %}
          sudo apt-get update -q
          sudo apt-get install -qy --no-install-recommends libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          pip install -q -r requirements/run.txt
          pip install -q --no-deps --no-build-isolation .
