      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install shipgen
{% if not own %}
        env:
          # shipgen's git repository. End it with @TAG or @COMMIT to fix the version.
          SHIPGEN_URL: "<< url or '' >>"
{% endif %}
        run: |
{% if not own %}
          if [ -z "$SHIPGEN_URL" ]; then
            echo "::error::Set SHIPGEN_URL in this workflow to the https URL of shipgen's git repository."
            exit 1
          fi
{% endif %}
          sudo apt-get update -q
          sudo apt-get install -qy --no-install-recommends libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          pip install -q << '-r requirements/run.txt .' if own else '"git+$SHIPGEN_URL"' >>
