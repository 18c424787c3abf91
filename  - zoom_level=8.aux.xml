<PAMDataset>
  <PAMRasterBand band="1">
    <Metadata>
      <MDI key="STATISTICS_MINIMUM">232</MDI>
      <MDI key="STATISTICS_MAXIMUM">255</MDI>
      <MDI key="STATISTICS_MEAN">254.849609375</MDI>
      <MDI key="STATISTICS_STDDEV">1.5546175687005</MDI>
      <MDI key="STATISTICS_VALID_PERCENT">0.7812</MDI>
    </Metadata>
  </PAMRasterBand>
  <PAMRasterBand band="2">
    <Metadata>
      <MDI key="STATISTICS_MINIMUM">232</MDI>
      <MDI key="STATISTICS_MAXIMUM">255</MDI>
      <MDI key="STATISTICS_MEAN">254.849609375</MDI>
      <MDI key="STATISTICS_STDDEV">1.5546175687005</MDI>
      <MDI key="STATISTICS_VALID_PERCENT">0.7812</MDI>
    </Metadata>
  </PAMRasterBand>
  <PAMRasterBand band="3">
    <Metadata>
      <MDI key="STATISTICS_MINIMUM">232</MDI>
      <MDI key="STATISTICS_MAXIMUM">255</MDI>
      <MDI key="STATISTICS_MEAN">254.849609375</MDI>
      <MDI key="STATISTICS_STDDEV">1.5546175687005</MDI>
      <MDI key="STATISTICS_VALID_PERCENT">0.7812</MDI>
    </Metadata>
  </PAMRasterBand>
</PAMDataset>
